<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>emberglass</name>
    <message>
        <source>This format is not text. Write it to a file or a pipe.</source>
        <translatorcomment>This whole file is model-translated.</translatorcomment>
        <translation>此格式不是文本。请将其写入文件或管道。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Functions as CSV</source>
        <translation>函数列表（CSV）</translation>
    </message>
    <message>
        <source>Folded stacks</source>
        <translation>折叠栈</translation>
    </message>
    <message>
        <source>pprof profile</source>
        <translation>pprof 剖析文件</translation>
    </message>
    <message>
        <source>OpenTelemetry profile</source>
        <translation>OpenTelemetry 剖析文件</translation>
    </message>
    <message>
        <source>The format is not known. Give --format with one of: %1.</source>
        <translation>格式未知。请用 --format 指定以下之一：%1。</translation>
    </message>
    <message>
        <source>The weights of “%1” have fractions, and this format holds only whole numbers. Export folded stacks instead.</source>
        <translation>“%1”的权重含有小数，而此格式只能保存整数。请改为导出折叠栈。</translation>
    </message>
    <message>
        <source>self before</source>
        <translation>自身（前）</translation>
    </message>
    <message>
        <source>self after</source>
        <translation>自身（后）</translation>
    </message>
    <message>
        <source>change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>total change</source>
        <translation>总计变化</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Cannot compress the export: %1</source>
        <translation>无法压缩导出内容：%1</translation>
    </message>
    <message>
        <source>OTLP cannot hold a comparison. Export it as pprof or as folded stacks.</source>
        <translation>OTLP 无法保存比较结果。请导出为 pprof 或折叠栈。</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name for the export.</source>
        <translation>%1 是输入文件之一。请为导出另选名称。</translation>
    </message>
    <message>
        <source>events: %1</source>
        <translation>事件：%1</translation>
    </message>
    <message>
        <source>no stacks</source>
        <translation>无调用栈</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Measures: %1</source>
        <translation>度量：%1</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The picture is higher than the limit of %1 pixels. Collapse recursion, or export SVG.</source>
        <translation>图片高度超过 %1 像素的上限。请合并递归，或导出 SVG。</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>self %1</source>
        <translation>自身 %1</translation>
    </message>
    <message>
        <source>total %1 → %2 · change %3 (%4)</source>
        <translation>总计 %1 → %2 · 变化 %3（%4）</translation>
    </message>
    <message>
        <source>%1 (%2 of the view, %3 of all)</source>
        <translation>%1（占视图 %2，占全部 %3）</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>总计 %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>grouped by %1</source>
        <translation>按 %1 分组</translation>
    </message>
    <message>
        <source>widths from after</source>
        <translation>宽度取自之后</translation>
    </message>
    <message>
        <source>widths from before</source>
        <translation>宽度取自之前</translation>
    </message>
    <message>
        <source>widths from both</source>
        <translation>宽度取自两者</translation>
    </message>
    <message>
        <source>zoomed to %1</source>
        <translation>已缩放到 %1</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Its %1 data is damaged.</source>
        <translation>其 %1 数据已损坏。</translation>
    </message>
    <message>
        <source>%1 (at %2).</source>
        <translation>%1（位于%2）。</translation>
    </message>
    <message>
        <source>A record is damaged or truncated</source>
        <translation>有记录已损坏或被截断</translation>
    </message>
    <message>
        <source>A count is larger than the remaining bytes can hold</source>
        <translation>某个计数超出了剩余字节所能容纳的数量</translation>
    </message>
    <message>
        <source>The weight %1 is beyond the limit of 2^63.</source>
        <translation>权重 %1 超过 2^63 的上限。</translation>
    </message>
    <message>
        <source>No line of it ends in two numbers.</source>
        <translation>文件中没有以两个数结尾的行。</translation>
    </message>
    <message>
        <source>It holds no stacks.</source>
        <translation>文件中没有调用栈。</translation>
    </message>
    <message>
        <source>One for each line of the file</source>
        <translation>文件的每一行为一个事件</translation>
    </message>
    <message>
        <source>The last number on the line</source>
        <translation>该行的最后一个数</translation>
    </message>
    <message>
        <source>The first of the line&apos;s two numbers</source>
        <translation>该行两个数中的第一个</translation>
    </message>
    <message>
        <source>Every line ends in two numbers, so they were read as before and after. If the first is part of a name, use --folded-columns 1.</source>
        <translation>每行都以两个数结尾，因此按之前和之后读取。如果第一个数是名称的一部分，请使用 --folded-columns 1。</translation>
    </message>
    <message>
        <source>It is a binary perf.data. Run `perf script -i perf.data &gt; perf.txt`, and open that.</source>
        <translation>这是二进制的 perf.data。请运行 `perf script -i perf.data &gt; perf.txt`，再打开其输出。</translation>
    </message>
    <message>
        <source>It is a pprof profile in an old format. Convert it with `go tool pprof -proto`.</source>
        <translation>这是旧格式的 pprof 剖析文件。请用 `go tool pprof -proto` 转换。</translation>
    </message>
    <message>
        <source>It is a Callgrind profile, which has no whole stacks. Open it in KCachegrind.</source>
        <translation>这是 Callgrind 剖析文件，不含完整的调用栈。请用 KCachegrind 打开。</translation>
    </message>
    <message>
        <source>It is a Java heap dump, not a profile. Record with `-XX:StartFlightRecording`.</source>
        <translation>这是 Java 堆转储，而非剖析文件。请用 `-XX:StartFlightRecording` 记录。</translation>
    </message>
    <message>
        <source>It is in no format that Emberglass reads.</source>
        <translation>文件不是 Emberglass 能读取的格式。</translation>
    </message>
    <message>
        <source>It is in no format that Emberglass reads (it seems to be: %1).</source>
        <translation>文件不是 Emberglass 能读取的格式（似乎是：%1）。</translation>
    </message>
    <message>
        <source>The packed data is truncated, so the end of the file is missing.</source>
        <translation>压缩数据被截断，因此缺少文件的末尾。</translation>
    </message>
    <message>
        <source>Its packed data is damaged or truncated.</source>
        <translation>其压缩数据已损坏或被截断。</translation>
    </message>
    <message>
        <source>It is empty. Check that the profiler ran, and that it has finished writing.</source>
        <translation>文件为空。请确认剖析器已运行且已写入完毕。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It is longer than the limit of %1 for what is piped or packed. Open it as a plain file.</source>
        <translation>其长度超过管道或压缩输入的上限 %1。请作为普通文件打开。</translation>
    </message>
    <message>
        <source>It is a device, not a file.</source>
        <translation>这是设备，而非文件。</translation>
    </message>
    <message>
        <source>It became shorter while it was being read.</source>
        <translation>文件在读取过程中变短了。</translation>
    </message>
    <message>
        <source>Its metadata has a type that is empty, holds itself, or is nested beyond the limit of %1.</source>
        <translation>其元数据中有类型为空、包含自身，或嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The sampled thread, or else the event&apos;s own</source>
        <translation>被采样的线程，否则为事件自身的线程</translation>
    </message>
    <message>
        <source>An event of a type that the metadata lacks was skipped.</source>
        <translation>已跳过一个事件，元数据中没有它的类型。</translation>
    </message>
    <message>
        <source>The recorder lost a buffer of events.</source>
        <translation>记录器丢失了一个缓冲区的事件。</translation>
    </message>
    <message>
        <source>The class as Java source writes it, such as byte[]</source>
        <translation>按 Java 源码写法表示的类，如 byte[]</translation>
    </message>
    <message>
        <source>It is a JFR recording in format %1.%2; only 0.9 to 2.1 can be read.</source>
        <translation>这是 %1.%2 格式的 JFR 记录；只能读取 0.9 至 2.1。</translation>
    </message>
    <message>
        <source>A chunk was still being written, and was read up to its last flush.</source>
        <translation>有一个数据块仍在写入，已读取到它最后一次刷新处。</translation>
    </message>
    <message>
        <source>A chunk is unfinished or truncated, and was left out.</source>
        <translation>有一个数据块未写完或被截断，已略去。</translation>
    </message>
    <message>
        <source>The recording is unfinished or truncated: not even its first chunk is whole. Stop or dump the recording, and open it again.</source>
        <translation>记录未写完或被截断：连第一个数据块都不完整。请停止或转储该记录后重新打开。</translation>
    </message>
    <message>
        <source>A chunk was left out. %1</source>
        <translation>已略去一个数据块。%1</translation>
    </message>
    <message>
        <source>The allocated bytes that the event stands for</source>
        <translation>该事件所代表的已分配字节数</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>内存分配</translation>
    </message>
    <message>
        <source>A pool has a type that the metadata lacks</source>
        <translation>某个常量池的类型不在元数据中</translation>
    </message>
    <message>
        <source>A field has a type that the metadata lacks</source>
        <translation>某个字段的类型不在元数据中</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 files.</source>
        <translation>其中的文件超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>It is packed in more than the limit of %1 layers.</source>
        <translation>其压缩层数超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The archive is damaged or truncated after this file; the rest was left out.</source>
        <translation>归档在此文件之后已损坏或被截断；其余部分已略去。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nothing in it can be read. %1: %2</source>
        <translation>其中没有可读取的内容。%1：%2</translation>
    </message>
    <message>
        <source>Another file was left out. %1</source>
        <translation>已略去另一个文件。%1</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>未指定文件。</translation>
    </message>
    <message>
        <source>%1 files together</source>
        <translation>%1 个文件合计</translation>
    </message>
    <message>
        <source>The index %1 is outside the %2 table, whose size is %3</source>
        <translation>索引 %1 超出了 %2 表的范围，该表大小为 %3</translation>
    </message>
    <message>
        <source>Its values are nested deeper than the limit of %1 levels.</source>
        <translation>其值的嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>“%1” cannot have the value %2</source>
        <translation>“%1”的值不能是 %2</translation>
    </message>
    <message>
        <source>more text follows it on the same line</source>
        <translation>同一行中其后还有其他文本</translation>
    </message>
    <message>
        <source>A JSON message is longer than the limit of 4 GiB.</source>
        <translation>有 JSON 消息的长度超过 4 GiB 的上限。</translation>
    </message>
    <message>
        <source>its text is not UTF-8</source>
        <translation>其文本不是 UTF-8</translation>
    </message>
    <message>
        <source>a JSON value is of the wrong type</source>
        <translation>有 JSON 值的类型不对</translation>
    </message>
    <message>
        <source>it is not well-formed JSON</source>
        <translation>它不是格式正确的 JSON</translation>
    </message>
    <message>
        <source>A profile has more than the limit of %1 sample types.</source>
        <translation>有剖析数据的样本类型超过 %1 种的上限。</translation>
    </message>
    <message>
        <source>Every stack ran one frame into the next, as async-profiler 4.2 writes them, and was shortened.</source>
        <translation>每个调用栈都多含了下一个栈的一帧（async-profiler 4.2 的写法），已将其缩短。</translation>
    </message>
    <message>
        <source>A sample with neither a value nor a timestamp was left out.</source>
        <translation>已略去一个既无值也无时间戳的样本。</translation>
    </message>
    <message>
        <source>A sample&apos;s values do not pair with its timestamps or types. They were spread evenly over the timestamps, and any without a type were left out.</source>
        <translation>有样本的值与其时间戳或类型对应不上。这些值已均摊到各时间戳，没有类型的值已略去。</translation>
    </message>
    <message>
        <source>Sampled once for each %1 of %2</source>
        <translation>每 %1 的 %2 采样一次</translation>
    </message>
    <message>
        <source>It holds OTLP traces, metrics or logs, but no profiles. Give the Collector&apos;s `profiles` pipeline a file exporter.</source>
        <translation>文件含有 OTLP 跟踪、指标或日志，但没有剖析数据。请为 Collector 的 `profiles` 管道配置文件导出器。</translation>
    </message>
    <message>
        <source>It is OTLP, but holds no profiles. Check that the profiler ran.</source>
        <translation>文件是 OTLP，但不含剖析数据。请确认剖析器已运行。</translation>
    </message>
    <message>
        <source>the file ends within it</source>
        <translation>文件在消息中途结束</translation>
    </message>
    <message>
        <source>it cannot be unpacked</source>
        <translation>无法解压</translation>
    </message>
    <message>
        <source>it ends within a field</source>
        <translation>它在字段中途结束</translation>
    </message>
    <message>
        <source>it is not well-formed protobuf</source>
        <translation>它不是格式正确的 protobuf</translation>
    </message>
    <message>
        <source>its dictionary is missing</source>
        <translation>缺少其字典</translation>
    </message>
    <message>
        <source>A message of traces, metrics or logs was skipped.</source>
        <translation>已跳过一条跟踪、指标或日志消息。</translation>
    </message>
    <message>
        <source>A message fits both OTLP 1.9 and 1.10, whose samples differ. It was read as %1.</source>
        <translation>有消息同时符合 OTLP 1.9 和 1.10，而两者的样本不同。已按 %1 读取。</translation>
    </message>
    <message>
        <source>%1 (in the OTLP message at %2).</source>
        <translation>%1（在位于%2 的 OTLP 消息中）。</translation>
    </message>
    <message>
        <source>The OTLP message at %1 is damaged or truncated: %2.</source>
        <translation>位于%1 的 OTLP 消息已损坏或被截断：%2。</translation>
    </message>
    <message>
        <source>A damaged or truncated message was left out: %1.</source>
        <translation>已略去一条损坏或被截断的消息：%1。</translation>
    </message>
    <message>
        <source>The values of a sample add up to more than 64 bits hold</source>
        <translation>有样本的值之和超出了 64 位的范围</translation>
    </message>
    <message>
        <source>The trace that was running, in hex</source>
        <translation>当时正在运行的跟踪（十六进制）</translation>
    </message>
    <message>
        <source>The span that was running, in hex</source>
        <translation>当时正在运行的 span（十六进制）</translation>
    </message>
    <message>
        <source>The name of the sampled thread</source>
        <translation>被采样线程的名称</translation>
    </message>
    <message>
        <source>The id of the sampled thread</source>
        <translation>被采样线程的 ID</translation>
    </message>
    <message>
        <source>The processor that the thread was on</source>
        <translation>线程所在的处理器</translation>
    </message>
    <message>
        <source>The id of the sampled process</source>
        <translation>被采样进程的 ID</translation>
    </message>
    <message>
        <source>The file name of the process&apos;s program</source>
        <translation>进程的程序文件名</translation>
    </message>
    <message>
        <source>The path of the process&apos;s program</source>
        <translation>进程的程序路径</translation>
    </message>
    <message>
        <source>The container that the process ran in</source>
        <translation>进程所在的容器</translation>
    </message>
    <message>
        <source>The service that the process belongs to</source>
        <translation>进程所属的服务</translation>
    </message>
    <message>
        <source>The version of the service</source>
        <translation>服务的版本</translation>
    </message>
    <message>
        <source>The machine that the process ran on</source>
        <translation>进程所在的主机</translation>
    </message>
    <message>
        <source>The Kubernetes namespace</source>
        <translation>Kubernetes 命名空间</translation>
    </message>
    <message>
        <source>The Kubernetes deployment</source>
        <translation>Kubernetes Deployment</translation>
    </message>
    <message>
        <source>The Kubernetes pod</source>
        <translation>Kubernetes Pod</translation>
    </message>
    <message>
        <source>The container&apos;s name in its Kubernetes pod</source>
        <translation>容器在其 Kubernetes Pod 中的名称</translation>
    </message>
    <message>
        <source>The Kubernetes node</source>
        <translation>Kubernetes 节点</translation>
    </message>
    <message>
        <source>The value that the profiler recorded</source>
        <translation>剖析器记录的值</translation>
    </message>
    <message>
        <source>The thread&apos;s name</source>
        <translation>线程的名称</translation>
    </message>
    <message>
        <source>Process id</source>
        <translation>进程 ID</translation>
    </message>
    <message>
        <source>Thread id</source>
        <translation>线程 ID</translation>
    </message>
    <message>
        <source>The processor that it ran on</source>
        <translation>运行时所在的处理器</translation>
    </message>
    <message>
        <source>How much of the event the sample stands for</source>
        <translation>该样本所代表的事件量</translation>
    </message>
    <message>
        <source>It is `perf script` output with no samples in it.</source>
        <translation>这是不含样本的 `perf script` 输出。</translation>
    </message>
    <message>
        <source>The samples taken</source>
        <translation>采集到的样本</translation>
    </message>
    <message>
        <source>Time on a processor</source>
        <translation>占用处理器的时间</translation>
    </message>
    <message>
        <source>Objects that were still in use</source>
        <translation>仍在使用的对象</translation>
    </message>
    <message>
        <source>Memory that was still in use</source>
        <translation>仍在使用的内存</translation>
    </message>
    <message>
        <source>Goroutines that existed</source>
        <translation>当时存在的 goroutine</translation>
    </message>
    <message>
        <source>A string index (%1) lies outside its table; the file is damaged or truncated.</source>
        <translation>字符串索引（%1）超出了表的范围；文件已损坏或被截断。</translation>
    </message>
    <message>
        <source>Its drop_frames or keep_frames is no valid expression, so no frame was dropped.</source>
        <translation>其 drop_frames 或 keep_frames 不是有效的表达式，因此未丢弃任何帧。</translation>
    </message>
    <message>
        <source>A location refers to the function id %1, which the file lacks.</source>
        <translation>有位置引用了函数 ID %1，但文件中没有它。</translation>
    </message>
    <message>
        <source>A sample refers to the location id %1, which the file lacks.</source>
        <translation>有样本引用了位置 ID %1，但文件中没有它。</translation>
    </message>
    <message>
        <source>A sample has %1 values, where the file has %2 sample types.</source>
        <translation>有样本含 %1 个值，而文件有 %2 种样本类型。</translation>
    </message>
    <message>
        <source>A stack and its labels, with the sums of all that were alike</source>
        <translation>一个调用栈及其标签，相同者已累加</translation>
    </message>
    <message>
        <source>The size of one object</source>
        <translation>单个对象的大小</translation>
    </message>
    <message>
        <source>Marks the negated samples of the baseline</source>
        <translation>标记基线中被取负的样本</translation>
    </message>
    <message>
        <source>The pprof profile is damaged or truncated (it ends at %1).</source>
        <translation>pprof 剖析文件已损坏或被截断（结束于%1）。</translation>
    </message>
    <message>
        <source>This is one file of a TensorFlow debug dump, and its stacks are in the others. Open their folder, with the files under their original names.</source>
        <translation>这只是 TensorFlow 调试转储中的一个文件，其调用栈在其他文件中。请打开它们所在的文件夹，并保持文件的原名。</translation>
    </message>
    <message>
        <source>A file of the dump is truncated or damaged, as when its writer was killed or is still running. The records before that point were kept.</source>
        <translation>转储中有文件被截断或已损坏，可能是写入程序被终止或仍在运行。此前的记录已保留。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>A file has exactly 1000 executions, so older ones were probably dropped. Record with `circular_buffer_size=-1` to keep them all.</source>
        <translation>有文件恰好含 1000 次执行，较早的可能已被丢弃。请用 `circular_buffer_size=-1` 记录以全部保留。</translation>
    </message>
    <message>
        <source>A stack has a frame that the dump lacks, shown as [unknown].</source>
        <translation>有调用栈含转储中没有的帧，显示为 [unknown]。</translation>
    </message>
    <message>
        <source>A graph execution has no stack, since the dump lacks the creation of its op.</source>
        <translation>有图执行没有调用栈，因为转储中缺少其算子的创建记录。</translation>
    </message>
    <message>
        <source>It is a TensorFlow debug dump, or part of one, that holds no ops. Open the folder that has all six `tfdbg_events` files, after the program has flushed them or ended.</source>
        <translation>这是不含算子的 TensorFlow 调试转储或其一部分。请在程序刷新文件或结束之后，打开含全部六个 `tfdbg_events` 文件的文件夹。</translation>
    </message>
    <message>
        <source>A stack or a frame is missing from the file.</source>
        <translation>文件中缺少某个调用栈或帧。</translation>
    </message>
    <message>
        <source>Graph nodes</source>
        <translation>图节点</translation>
    </message>
    <message>
        <source>A node of a saved graph, at the line that created it</source>
        <translation>已保存的图中的节点，位于创建它的那一行</translation>
    </message>
    <message>
        <source>The node&apos;s name in its graph</source>
        <translation>节点在其图中的名称</translation>
    </message>
    <message>
        <source>The function that holds the node; absent in the top-level graph</source>
        <translation>节点所在的函数；顶层图中没有此项</translation>
    </message>
    <message>
        <source>It is TensorFlow graph debug info that is damaged or truncated.</source>
        <translation>这是已损坏或被截断的 TensorFlow 图调试信息。</translation>
    </message>
    <message>
        <source>The file is truncated; its last entry was left out.</source>
        <translation>文件被截断；最后一项已略去。</translation>
    </message>
    <message>
        <source>Op creations</source>
        <translation>算子创建</translation>
    </message>
    <message>
        <source>An op was added to a graph</source>
        <translation>向图中添加了一个算子</translation>
    </message>
    <message>
        <source>Eager executions</source>
        <translation>即时执行</translation>
    </message>
    <message>
        <source>An eager op ran, or a tf.function was called</source>
        <translation>运行了即时算子，或调用了 tf.function</translation>
    </message>
    <message>
        <source>Graph executions</source>
        <translation>图执行</translation>
    </message>
    <message>
        <source>An op in a graph gave an output. The stack is the one that created the op.</source>
        <translation>图中的算子产生了一个输出。调用栈是创建该算子时的栈。</translation>
    </message>
    <message>
        <source>The kind of op, such as MatMul</source>
        <translation>算子的种类，如 MatMul</translation>
    </message>
    <message>
        <source>The op&apos;s name in its graph</source>
        <translation>算子在其图中的名称</translation>
    </message>
    <message>
        <source>Which of the op&apos;s outputs this is, from 0</source>
        <translation>这是算子的第几个输出，从 0 起</translation>
    </message>
    <message>
        <source>The graph of the tf.function that was called</source>
        <translation>被调用的 tf.function 的图</translation>
    </message>
    <message>
        <source>The graph that holds the op</source>
        <translation>算子所在的图</translation>
    </message>
    <message>
        <source>The device that holds the output</source>
        <translation>输出所在的设备</translation>
    </message>
    <message>
        <source>The machine that wrote the event</source>
        <translation>写入该事件的主机</translation>
    </message>
    <message>
        <source>The debugger&apos;s id of the run</source>
        <translation>调试器为此次运行分配的 ID</translation>
    </message>
    <message>
        <source>%1. It is absent where the debug mode or the dtype cannot tell, and absent does not mean healthy.</source>
        <translation>%1。调试模式或 dtype 无法判断时没有此项，没有并不代表正常。</translation>
    </message>
    <message>
        <source>The elements in the output, where the debug mode tells</source>
        <translation>输出中的元素数（如果调试模式提供）</translation>
    </message>
    <message>
        <source>The elements that are NaN</source>
        <translation>值为 NaN 的元素数</translation>
    </message>
    <message>
        <source>The elements that are infinite</source>
        <translation>值为无穷的元素数</translation>
    </message>
    <message>
        <source>1 if any element is NaN or infinite, else 0</source>
        <translation>有元素为 NaN 或无穷时为 1，否则为 0</translation>
    </message>
    <message>
        <source>1 on the earliest event of its run that has a NaN or an infinity, else 0</source>
        <translation>此次运行中最早出现 NaN 或无穷的事件为 1，否则为 0</translation>
    </message>
    <message>
        <source>It is a TensorFlow SavedModel without debug info, so it has no stacks. Save it again with `options=tf.saved_model.SaveOptions(save_debug_info=True)`.</source>
        <translation>这是不含调试信息的 TensorFlow SavedModel，因此没有调用栈。请用 `options=tf.saved_model.SaveOptions(save_debug_info=True)` 重新保存。</translation>
    </message>
    <message>
        <source>A line that fits no rule of the format was skipped.</source>
        <translation>已跳过一个不符合该格式任何规则的行。</translation>
    </message>
    <message>
        <source>A stop with no open timer of its name was ignored.</source>
        <translation>已忽略一个停止事件，没有与它同名且正在计时的计时器。</translation>
    </message>
    <message>
        <source>An interval was split, because a timer around it stopped first.</source>
        <translation>有区间被拆分，因为其外层计时器先停止了。</translation>
    </message>
    <message>
        <source>An interval is unfinished, and ends with its feedlet&apos;s last event.</source>
        <translation>有区间未结束，以其 feedlet 的最后一个事件为终点。</translation>
    </message>
    <message>
        <source>One for each start of a timer</source>
        <translation>计时器每启动一次为一个事件</translation>
    </message>
    <message>
        <source>The time for which this was the innermost timer</source>
        <translation>作为最内层计时器的时间</translation>
    </message>
    <message>
        <source>The timer&apos;s name</source>
        <translation>计时器的名称</translation>
    </message>
    <message>
        <source>The stream that holds the event, normally a thread</source>
        <translation>事件所在的流，通常是一个线程</translation>
    </message>
    <message>
        <source>1 if it goes on after a timer around it stopped</source>
        <translation>外层计时器停止后仍在继续时为 1</translation>
    </message>
    <message>
        <source>1 if its stop is not in the file</source>
        <translation>文件中没有其停止事件时为 1</translation>
    </message>
    <message>
        <source>It is a TuningFork trace of version %1; only version 1 can be read.</source>
        <translation>这是版本 %1 的 TuningFork 跟踪；只能读取版本 1。</translation>
    </message>
    <message>
        <source>The tick frequency is missing, so a tick was taken to be a nanosecond.</source>
        <translation>缺少时钟频率，因此将一个时钟周期视为一纳秒。</translation>
    </message>
    <message>
        <source>A chunk is damaged or truncated; it and the rest were left out.</source>
        <translation>有数据块已损坏或被截断；它和其余部分已略去。</translation>
    </message>
    <message>
        <source>A chunk of events is damaged or repeated, and was left out.</source>
        <translation>有事件数据块已损坏或重复，已略去。</translation>
    </message>
    <message>
        <source>There is a gap: chunks of a feedlet are missing, with their events.</source>
        <translation>存在缺口：某个 feedlet 的一些数据块及其事件缺失。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit, which is %1 for a file of its size. If that is right, unpack it first.</source>
        <translation>解压后超过上限（对此大小的文件为 %1）。如果确实如此，请先自行解压。</translation>
    </message>
    <message>
        <source>It is an encrypted archive. Unpack it first.</source>
        <translation>这是加密的归档。请先解压。</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Innermost frame</source>
        <translation>最内层帧</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>What sets it apart</source>
        <translation>与众不同之处</translation>
    </message>
    <message>
        <source>Of this frame</source>
        <translation>此帧中</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>其他位置</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>with stacks</source>
        <translation>有调用栈</translation>
    </message>
    <message>
        <source>Event type</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The weight of the stacks in which it has a frame with no name</source>
        <translation>含有它的未命名帧的调用栈的权重</translation>
    </message>
    <message>
        <source>Memory start</source>
        <translation>内存起点</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>内存终点</translation>
    </message>
    <message>
        <source>File offset</source>
        <translation>文件偏移</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Build id</source>
        <translation>构建 ID</translation>
    </message>
    <message>
        <source>the first of %L1 mappings</source>
        <translation>%L1 个映射中的第一个</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Package or file</source>
        <translation>包或文件</translation>
    </message>
    <message>
        <source>(no line)</source>
        <translation>（无行号）</translation>
    </message>
    <message>
        <source>(beyond the end of the file)</source>
        <translation>（超出文件末尾）</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>%1 share</source>
        <translation>%1占比</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1（前）</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1（后）</translation>
    </message>
    <message>
        <source>%1 change</source>
        <translation>%1变化</translation>
    </message>
    <message>
        <source>%1 ratio</source>
        <translation>%1比值</translation>
    </message>
    <message>
        <source>A stack is deeper than the limit of %1 frames.</source>
        <translation>有调用栈的深度超过 %1 帧的上限。</translation>
    </message>
    <message>
        <source>Its references expand to more than the limit of %1 frames or values for each byte.</source>
        <translation>其引用展开后超过每字节 %1 个帧或值的上限。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>for ever</source>
        <translation>永久</translation>
    </message>
    <message>
        <source>An event type has more than the limit of %1 attributes.</source>
        <translation>有事件类型的属性超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The file that the event was read from</source>
        <translation>事件来自的文件</translation>
    </message>
    <message>
        <source>(%1 times, first at %2)</source>
        <translation>（%1 次，首次位于%2）</translation>
    </message>
    <message>
        <source>(%1 times)</source>
        <translation>（%1 次）</translation>
    </message>
    <message>
        <source>(at %1)</source>
        <translation>（位于%1）</translation>
    </message>
    <message>
        <source>More was skipped, for other reasons.</source>
        <translation>另有内容因其他原因被跳过。</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>行 %1</translation>
    </message>
    <message>
        <source>The weights of “%1” were rounded to %2 decimals, so that they add up within 64 bits.</source>
        <translation>“%1”的权重已舍入到 %2 位小数，以使其总和不超出 64 位。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>System name</source>
        <translation>系统名称</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>包</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Hottest line</source>
        <translation>最热的行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Bytecode index</source>
        <translation>字节码索引</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>%L1 others</source>
        <translation>其余 %L1 个</translation>
    </message>
    <message>
        <source>“%1” holds text, so the value needs double quotes.</source>
        <translation>“%1”是文本，因此值需要加双引号。</translation>
    </message>
    <message>
        <source>“%1” is either true or false.</source>
        <translation>“%1”只能是 true 或 false。</translation>
    </message>
    <message>
        <source>“%1” holds numbers, so compare it with a number.</source>
        <translation>“%1”是数值，请将它与数比较。</translation>
    </message>
    <message>
        <source>“%1” is not measured in “%2”.</source>
        <translation>“%1”不以“%2”为单位。</translation>
    </message>
    <message>
        <source>%1 has no attribute “%2”. %3</source>
        <translation>%1 没有属性“%2”。%3</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Distinct stacks</source>
        <translation>不同的调用栈</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>interpreted</source>
        <translation>解释执行</translation>
    </message>
    <message>
        <source>JIT-compiled</source>
        <translation>JIT 编译</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>内联</translation>
    </message>
    <message>
        <source>managed</source>
        <translation>托管</translation>
    </message>
    <message>
        <source>unspecified</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Expected “and”, “or” or the end here.</source>
        <translation>此处应为“and”、“or”或结束。</translation>
    </message>
    <message>
        <source>The closing %1 is missing.</source>
        <translation>缺少结尾的 %1。</translation>
    </message>
    <message>
        <source>Expected “%1” here.</source>
        <translation>此处应为“%1”。</translation>
    </message>
    <message>
        <source>The filter is nested beyond the limit of %1.</source>
        <translation>筛选条件的嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Expected the name of an attribute here.</source>
        <translation>此处应为属性名。</translation>
    </message>
    <message>
        <source>Expected =, !=, &lt;, &lt;=, &gt;, &gt;=, ~ or “in” here.</source>
        <translation>此处应为 =、!=、&lt;、&lt;=、&gt;、&gt;=、~ 或“in”。</translation>
    </message>
    <message>
        <source>Expected a value here: &quot;text&quot; in double quotes, a number, true or false.</source>
        <translation>此处应为值：加双引号的 &quot;文本&quot;、数、true 或 false。</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1</source>
        <translation>正则表达式无效：%1</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有可选项。</translation>
    </message>
    <message>
        <source>There are: %1</source>
        <translation>可选项有：%1</translation>
    </message>
    <message>
        <source>The profile has no events of this type.</source>
        <translation>剖析文件中没有此类型的事件。</translation>
    </message>
    <message>
        <source>No event is left after: %1</source>
        <translation>经过以下条件后没有剩余事件：%1</translation>
    </message>
    <message>
        <source>The selected events weigh nothing by “%1”.</source>
        <translation>所选事件按“%1”计的权重为零。</translation>
    </message>
    <message>
        <source>Events with no time fall outside every time range: %L1 of this type.</source>
        <translation>没有时间的事件不属于任何时间范围：此类型中有 %L1 个。</translation>
    </message>
    <message>
        <source>No event has a value for “%1”. %2</source>
        <translation>没有事件具有“%1”的值。%2</translation>
    </message>
    <message>
        <source>In the baseline: %1</source>
        <translation>在基线中：%1</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>%1 cannot be compared with the baseline&apos;s %2, because their units differ.</source>
        <translation>%1 无法与基线的 %2 比较，因为两者的单位不同。</translation>
    </message>
    <message>
        <source>The weights of “%1” add up to more than the limit of 2^63. Choose another measure, or filter.</source>
        <translation>“%1”的权重之和超过 2^63 的上限。请另选度量，或进行筛选。</translation>
    </message>
    <message>
        <source>The profile has no events.</source>
        <translation>剖析文件中没有事件。</translation>
    </message>
    <message>
        <source>There is no event type “%1”. %2</source>
        <translation>没有事件类型“%1”。%2</translation>
    </message>
    <message>
        <source>%1 has no measure “%2”. %3</source>
        <translation>%1 没有度量“%2”。%3</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 transforms.</source>
        <translation>变换超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation>聚焦 %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>丢弃 %1</translation>
    </message>
    <message>
        <source>root at %1</source>
        <translation>以 %1 为根</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>collapse recursion</source>
        <translation>合并递归</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>%1 holds too many files, so only a part of it was searched for symbols.</source>
        <translation>%1 中的文件太多，因此只在其中一部分里查找了符号。</translation>
    </message>
    <message>
        <source>%1 was not used for symbols, as it is another build: the profile&apos;s has the id %2.</source>
        <translation>未使用 %1 的符号，因为它属于另一次构建：剖析文件中的构建 ID 为 %2。</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>From %1 in %2</source>
        <translation>来自 %2 中的 %1</translation>
    </message>
    <message>
        <source>This copy of Emberglass was built without libdw, so it cannot read symbols.</source>
        <translation>此 Emberglass 构建时未包含 libdw，因此无法读取符号。</translation>
    </message>
    <message>
        <source>Filters and transforms</source>
        <translation>筛选和变换</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>移除：%1</translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation>%1，占全部的 %2</translation>
    </message>
    <message>
        <source>with hidden frames</source>
        <translation>含隐藏帧</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>比较的内容</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>互换</translation>
    </message>
    <message>
        <source>End comparison</source>
        <translation>结束比较</translation>
    </message>
    <message>
        <source>Filter events</source>
        <translation>筛选事件</translation>
    </message>
    <message>
        <source>Filter events, as in: %1</source>
        <translation>筛选事件，例如：%1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>度量</translation>
    </message>
    <message>
        <source>How many events were recorded</source>
        <translation>记录到的事件数</translation>
    </message>
    <message>
        <source>Search frames</source>
        <translation>搜索帧</translation>
    </message>
    <message>
        <source>Search with a regular expression</source>
        <translation>用正则表达式搜索</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Frames too thin to draw</source>
        <translation>因太窄而无法绘制的帧</translation>
    </message>
    <message>
        <source>Double-click to magnify them.</source>
        <translation>双击可将其放大。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Drag over bars to keep their range</source>
        <translation>在柱条上拖动以保留其范围</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>%1 of it in the selected function</source>
        <translation>其中 %1 在所选函数中</translation>
    </message>
    <message>
        <source>drag to choose a time range</source>
        <translation>拖动以选择时间范围</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Search values</source>
        <translation>搜索值</translation>
    </message>
    <message>
        <source>Click a value to keep it. Ctrl+click keeps it too, and Shift+click leaves it out.</source>
        <translation>点击某个值以保留它。Ctrl+点击可一并保留，Shift+点击可将其排除。</translation>
    </message>
    <message>
        <source>Keep only this value</source>
        <translation>仅保留此值</translation>
    </message>
    <message>
        <source>Keep this value too</source>
        <translation>一并保留此值</translation>
    </message>
    <message>
        <source>Leave this value out</source>
        <translation>排除此值</translation>
    </message>
    <message>
        <source>Group by this attribute</source>
        <translation>按此属性分组</translation>
    </message>
    <message>
        <source>Clear the filter on this attribute</source>
        <translation>清除此属性上的筛选</translation>
    </message>
    <message>
        <source>There are too many values to list. Drag a range on the histogram.</source>
        <translation>值太多，无法列出。请在直方图上拖出一个范围。</translation>
    </message>
    <message>
        <source>These events have no attributes.</source>
        <translation>这些事件没有属性。</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>被调用方</translation>
    </message>
    <message>
        <source>Double-click a frame to go to its function.</source>
        <translation>双击某一帧以转到其函数。</translation>
    </message>
    <message>
        <source>Select a frame to see who calls it.</source>
        <translation>选择一帧以查看其调用方。</translation>
    </message>
    <message>
        <source>Select a frame to see what it calls.</source>
        <translation>选择一帧以查看它调用了什么。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Select a frame to see its details.</source>
        <translation>选择一帧以查看其详情。</translation>
    </message>
    <message>
        <source>Click a row to keep only the events with that value.</source>
        <translation>点击某一行，仅保留具有该值的事件。</translation>
    </message>
    <message>
        <source>No attribute value sets this frame apart from the rest of the view.</source>
        <translation>没有属性值能将此帧与视图的其余部分区分开。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Select an event to see its stack.</source>
        <translation>选择一个事件以查看其调用栈。</translation>
    </message>
    <message>
        <source>Events in the view: %1</source>
        <translation>视图中的事件：%1</translation>
    </message>
    <message>
        <source>Events through %1: %2</source>
        <translation>经过 %1 的事件：%2</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Search functions</source>
        <translation>搜索函数</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Search mappings and their functions</source>
        <translation>搜索映射及其函数</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Event types</source>
        <translation>事件类型</translation>
    </message>
    <message>
        <source>Double-click an event type to show it.</source>
        <translation>双击某个事件类型以显示它。</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Zoom into the time range</source>
        <translation>缩放到时间范围</translation>
    </message>
    <message>
        <source>Show all the time</source>
        <translation>显示全部时间</translation>
    </message>
    <message>
        <source>Clear the time range</source>
        <translation>清除时间范围</translation>
    </message>
    <message>
        <source>Split into lanes</source>
        <translation>拆分为泳道</translation>
    </message>
    <message>
        <source>One lane</source>
        <translation>单一泳道</translation>
    </message>
    <message>
        <source>Expand the hot path</source>
        <translation>展开热点路径</translation>
    </message>
    <message>
        <source>Collapse all</source>
        <translation>全部折叠</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <translation>未找到 %1</translation>
    </message>
    <message>
        <source>The profile does not name the file</source>
        <translation>剖析文件未注明文件名</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Hotter line</source>
        <translation>更热的一行</translation>
    </message>
    <message>
        <source>Next hottest line</source>
        <translation>次热的一行</translation>
    </message>
    <message>
        <source>Select a frame to see its source.</source>
        <translation>选择一帧以查看其源码。</translation>
    </message>
    <message>
        <source>The view has no file or line for this frame.</source>
        <translation>视图中没有此帧的文件或行号。</translation>
    </message>
    <message>
        <source>%1 grew by %2, which is more than %3 of the baseline&apos;s total.</source>
        <translation>%1 增长了 %2，超过基线总量的 %3。</translation>
    </message>
    <message>
        <source>Lists what grew and shrank most, or draws it.</source>
        <translation>列出或绘制增减最多的部分。</translation>
    </message>
    <message>
        <source>Name two profiles: the one before, and the one after.</source>
        <translation>请指定两个剖析文件：之前的和之后的。</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output.</source>
        <translation>要写入的文件，- 表示标准输出。</translation>
    </message>
    <message>
        <source>Name the file to write with -o, or give -o - for standard output.</source>
        <translation>请用 -o 指定要写入的文件，或用 -o - 写到标准输出。</translation>
    </message>
    <message>
        <source>Writes the view as a picture or as a profile.</source>
        <translation>将视图写为图片或剖析文件。</translation>
    </message>
    <message>
        <source>Describes a profile: its format, event types, measures, attributes, mappings and notices.</source>
        <translation>描述剖析文件：其格式、事件类型、度量、属性、映射和提示。</translation>
    </message>
    <message>
        <source>Write JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 的可选值为：%2。</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3.</source>
        <translation>%1 需要一个 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>--%1 takes a time with its unit, such as 1.5s or 200ms.</source>
        <translation>--%1 需要带单位的时间，如 1.5s 或 200ms。</translation>
    </message>
    <message>
        <source>--%1from must be before --%1to.</source>
        <translation>--%1from 必须早于 --%1to。</translation>
    </message>
    <message>
        <source>A folder with binaries or debug files, or one such file.</source>
        <translation>含二进制文件或调试文件的文件夹，或单个此类文件。</translation>
    </message>
    <message>
        <source>The event type. By default, the one that people look at first.</source>
        <translation>事件类型。默认为通常最先查看的类型。</translation>
    </message>
    <message>
        <source>What to add up. By default, the type&apos;s natural weight.</source>
        <translation>要累加的量。默认为该类型固有的权重。</translation>
    </message>
    <message>
        <source>Keep the events that pass a filter, such as &apos;size &gt; 1MiB&apos;.</source>
        <translation>保留满足筛选条件的事件，如 &apos;size &gt; 1MiB&apos;。</translation>
    </message>
    <message>
        <source>Keep the events from this time on, such as 1.5s.</source>
        <translation>保留从此时间起的事件，如 1.5s。</translation>
    </message>
    <message>
        <source>Keep the events before this time.</source>
        <translation>保留此时间之前的事件。</translation>
    </message>
    <message>
        <source>Keep the stacks with a matching frame.</source>
        <translation>保留含匹配帧的调用栈。</translation>
    </message>
    <message>
        <source>Leave out the stacks with a matching frame.</source>
        <translation>丢弃含匹配帧的调用栈。</translation>
    </message>
    <message>
        <source>Start stacks at their outermost match, and leave out the rest.</source>
        <translation>让调用栈从最外层的匹配处开始，并丢弃其余部分。</translation>
    </message>
    <message>
        <source>Remove matching frames; their weight goes to the caller.</source>
        <translation>移除匹配的帧，其权重归入调用方。</translation>
    </message>
    <message>
        <source>As --focus, by the name of the library or package.</source>
        <translation>同 --focus，但按库名或包名匹配。</translation>
    </message>
    <message>
        <source>As --hide, by the name of the library or package.</source>
        <translation>同 --hide，但按库名或包名匹配。</translation>
    </message>
    <message>
        <source>Make one frame of a run of one function.</source>
        <translation>将同一函数的连续帧合并为一帧。</translation>
    </message>
    <message>
        <source>Make the leaves the roots.</source>
        <translation>以叶节点为根。</translation>
    </message>
    <message>
        <source>Add a root frame for an attribute&apos;s value. May be repeated.</source>
        <translation>按属性值添加根帧。可重复指定。</translation>
    </message>
    <message>
        <source>Compare with this profile. May be repeated.</source>
        <translation>与此剖析文件比较。可重复指定。</translation>
    </message>
    <message>
        <source>The baseline&apos;s event type, if it is another.</source>
        <translation>基线的事件类型（如果不同）。</translation>
    </message>
    <message>
        <source>The baseline&apos;s measure, if it is another.</source>
        <translation>基线的度量（如果不同）。</translation>
    </message>
    <message>
        <source>The baseline&apos;s filter, in place of --where.</source>
        <translation>基线的筛选条件，用以代替 --where。</translation>
    </message>
    <message>
        <source>The start of the baseline&apos;s time range.</source>
        <translation>基线时间范围的起点。</translation>
    </message>
    <message>
        <source>The end of the baseline&apos;s time range.</source>
        <translation>基线时间范围的终点。</translation>
    </message>
    <message>
        <source>Compare shares rather than weights.</source>
        <translation>比较占比而非权重。</translation>
    </message>
    <message>
        <source>Zoom to a frame, given by its path from the root: &apos;main;run&apos;.</source>
        <translation>缩放到某一帧，以从根开始的路径指定：&apos;main;run&apos;。</translation>
    </message>
    <message>
        <source>Light up the matching frames.</source>
        <translation>高亮匹配的帧。</translation>
    </message>
    <message>
        <source>Put the root at the top.</source>
        <translation>将根置于顶部。</translation>
    </message>
    <message>
        <source>Export a picture with a dark background.</source>
        <translation>导出深色背景的图片。</translation>
    </message>
    <message>
        <source>The width of an exported picture.</source>
        <translation>导出图片的宽度。</translation>
    </message>
    <message>
        <source>The thinnest box that an SVG holds.</source>
        <translation>SVG 中保留的最窄方框。</translation>
    </message>
    <message>
        <source>The title of an exported picture.</source>
        <translation>导出图片的标题。</translation>
    </message>
    <message>
        <source>A folder or jar with source files.</source>
        <translation>含源文件的文件夹或 JAR。</translation>
    </message>
    <message>
        <source>--symbols: %1 does not exist.</source>
        <translation>--symbols：%1 不存在。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>%1 Try “%2 --help”.</source>
        <translation>%1 请参阅“%2 --help”。</translation>
    </message>
    <message>
        <source>Name a profile to read, or - for standard input.</source>
        <translation>请指定要读取的剖析文件，- 表示标准输入。</translation>
    </message>
    <message>
        <source>--zoom: there is no “%1” under “%2”.</source>
        <translation>--zoom：“%2”之下没有“%1”。</translation>
    </message>
    <message>
        <source>Lists the functions by their self weight.</source>
        <translation>按自身权重列出函数。</translation>
    </message>
    <message>
        <source>Folders with binaries and debug files, one on each line:</source>
        <translation>含二进制文件和调试文件的文件夹，每行一个：</translation>
    </message>
    <message>
        <source>Folders and jars with source files, one on each line:</source>
        <translation>含源文件的文件夹和 JAR，每行一个：</translation>
    </message>
    <message>
        <source>Editor, with %f for the file and %l for the line:</source>
        <translation>编辑器（%f 表示文件，%l 表示行号）：</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Walk the frames</source>
        <translation>在帧之间移动</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Zoom to this frame</source>
        <translation>缩放到此帧</translation>
    </message>
    <message>
        <source>Enter, or a double click</source>
        <translation>回车键或双击</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>+ and -, or Ctrl and the wheel</source>
        <translation>+ 和 -，或 Ctrl 加滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag, or Shift and the wheel</source>
        <translation>拖动，或 Shift 加滚轮</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Move the time range</source>
        <translation>移动时间范围</translation>
    </message>
    <message>
        <source>Resize the time range</source>
        <translation>调整时间范围的长度</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Shift 加方向键</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Emberglass</source>
        <translation>关于 Emberglass</translation>
    </message>
    <message>
        <source>A flame-graph viewer, under the MIT licence. It is built with Qt %1.</source>
        <translation>火焰图查看器，采用 MIT 许可证，基于 Qt %1 构建。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Several files, or a folder, merge into one profile.</source>
        <translation>多个文件或一个文件夹会合并为一个剖析文件。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>It becomes the baseline of the open profile.</source>
        <translation>用作当前剖析文件的基线。</translation>
    </message>
    <message>
        <source>Symbols and sources</source>
        <translation>符号和源码</translation>
    </message>
    <message>
        <source>Binaries, debug files, source folders and jars.</source>
        <translation>二进制文件、调试文件、源码文件夹和 JAR。</translation>
    </message>
    <message>
        <source>Shows profiles as flame graphs. With no subcommand, it opens the window.</source>
        <translation>以火焰图显示剖析文件。不带子命令时打开窗口。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Reload whenever the files change.</source>
        <translation>文件变化时重新加载。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands info, top, export and diff need none.</source>
        <translation>没有可用于打开窗口的显示环境。子命令 info、top、export 和 diff 不需要显示环境。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search this system</source>
        <translation>搜索本机</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Notices: %L1</source>
        <translation>提示：%L1</translation>
    </message>
    <message>
        <source>Names found: %L1.</source>
        <translation>找到的名称：%L1。</translation>
    </message>
    <message>
        <source>Addresses without a name: %L1. Their binaries or debug files can name them.</source>
        <translation>没有名称的地址：%L1。可从其二进制文件或调试文件获得名称。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>The editor “%1” could not be started. Check it in the settings.</source>
        <translation>无法启动编辑器“%1”。请在设置中检查。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Try a sample recording</source>
        <translation>试用示例记录</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Follo&amp;w changes</source>
        <translation>跟踪文件变化(&amp;W)</translation>
    </message>
    <message>
        <source>Add s&amp;ymbols and sources…</source>
        <translation>添加符号和源码(&amp;Y)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;table as CSV…</source>
        <translation>将表格导出为 CSV(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the &amp;name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Copy the &amp;stack</source>
        <translation>复制调用栈(&amp;S)</translation>
    </message>
    <message>
        <source>Copy the p&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>复制为命令(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Paste a profile</source>
        <translation>粘贴剖析数据(&amp;P)</translation>
    </message>
    <message>
        <source>Fi&amp;lter events</source>
        <translation>筛选事件(&amp;L)</translation>
    </message>
    <message>
        <source>Search &amp;frames</source>
        <translation>搜索帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>窗格(&amp;P)</translation>
    </message>
    <message>
        <source>Unlock the layout</source>
        <translation>解锁布局</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>帧(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Compare with a &amp;file…</source>
        <translation>与文件比较(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>选择基线</translation>
    </message>
    <message>
        <source>&amp;Pin this view as the baseline</source>
        <translation>将此视图固定为基线(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Click into the table to export first.</source>
        <translation>请先点击要导出的表格。</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出%1</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1 is a program. Open a profile of it first, and then add it to give names to the addresses.</source>
        <translation>%1 是一个程序。请先打开它的剖析文件，再添加它，以便为地址命名。</translation>
    </message>
    <message>
        <source>Looking for symbols…</source>
        <translation>正在查找符号…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>This profile did not come from a file, so no command can open it.</source>
        <translation>此剖析数据并非来自文件，因此无法用命令打开。</translation>
    </message>
    <message>
        <source>this library or package</source>
        <translation>此库或包</translation>
    </message>
    <message>
        <source>Focus on this function</source>
        <translation>聚焦此函数</translation>
    </message>
    <message>
        <source>Drop its stacks</source>
        <translation>丢弃其调用栈</translation>
    </message>
    <message>
        <source>Root here</source>
        <translation>以此为根</translation>
    </message>
    <message>
        <source>Hide this function</source>
        <translation>隐藏此函数</translation>
    </message>
    <message>
        <source>Focus on %1</source>
        <translation>聚焦 %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>隐藏 %1</translation>
    </message>
    <message>
        <source>Collapse recursion</source>
        <translation>合并递归</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Inverted</source>
        <translation>反转(&amp;I)</translation>
    </message>
    <message>
        <source>I&amp;cicle</source>
        <translation>冰柱图(&amp;C)</translation>
    </message>
    <message>
        <source>Show the runtime&apos;s &amp;hidden frames</source>
        <translation>显示运行时的隐藏帧(&amp;H)</translation>
    </message>
    <message>
        <source>Bo&amp;xes</source>
        <translation>方框(&amp;X)</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>颜色(&amp;O)</translation>
    </message>
    <message>
        <source>By package or mapping</source>
        <translation>按包或映射</translation>
    </message>
    <message>
        <source>By kind of frame</source>
        <translation>按帧的种类</translation>
    </message>
    <message>
        <source>Warm, by name</source>
        <translation>暖色，按名称</translation>
    </message>
    <message>
        <source>Clear &amp;all filters and transforms</source>
        <translation>清除所有筛选和变换(&amp;A)</translation>
    </message>
    <message>
        <source>Drop a profile here</source>
        <translation>将剖析文件拖放到此处</translation>
    </message>
    <message>
        <source>Plain or packed; one file, many, or a folder. You can paste folded stacks too.</source>
        <translation>压缩与否均可；可以是一个文件、多个文件或文件夹。也可以粘贴折叠栈。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation>调用关系</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>%1, embedded in the profile</source>
        <translation>%1（内嵌于剖析文件）</translation>
    </message>
    <message>
        <source>The recorded JDK is unknown, so lines may differ: %1 in %2</source>
        <translation>记录所用的 JDK 未知，行号可能不符：%2 中的 %1</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>显示第一个</translation>
    </message>
    <message>
        <source>Show all events</source>
        <translation>显示全部事件</translation>
    </message>
    <message>
        <source>--with-private keeps them.</source>
        <translation>--with-private 可保留它们。</translation>
    </message>
    <message>
        <source>Also export command lines, environment variables, user names and the inputs&apos; folders.</source>
        <translation>同时导出命令行、环境变量、用户名和输入文件所在的文件夹。</translation>
    </message>
    <message>
        <source>Export &amp;private attributes too</source>
        <translation>同时导出私密属性(&amp;P)</translation>
    </message>
    <message>
        <source>Show names as they were &amp;recorded</source>
        <translation>按记录时的原样显示名称(&amp;R)</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>The folders of the input files were left out.</source>
        <translation>已略去输入文件所在的文件夹。</translation>
    </message>
    <message>
        <source>Left out as private: %1.</source>
        <translation>因属私密而略去：%1。</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>%L1 → %L2 samples</source>
        <translation>%L1 → %L2 个样本</translation>
    </message>
    <message>
        <source>1 sample</source>
        <translation>1 个样本</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 个样本</translation>
    </message>
    <message>
        <source>It is from Austin&apos;s full mode, with three numbers on a line. Record without -f, or with -m for memory.</source>
        <translation>它来自 Austin 的完整模式，每行有三个数。请在记录时不用 -f，或用 -m 记录内存。</translation>
    </message>
    <message>
        <source>The bytes that the sample stands for</source>
        <translation>该样本所代表的字节数</translation>
    </message>
    <message>
        <source>A thread&apos;s first sample holds all that it allocated before the recording. The type “allocations” leaves that out.</source>
        <translation>线程的第一个样本包含它在记录开始前分配的全部内存。类型“allocations”不含这部分。</translation>
    </message>
    <message>
        <source>These are a few sampled objects that were still alive, each with only its own size. They show where to look, and not how much is retained.</source>
        <translation>这些是仍然存活的少量采样对象，各自只计自身大小。它们指出该查看哪里，而不是保留了多少内存。</translation>
    </message>
    <message>
        <source>Only events that took at least %1 were recorded.</source>
        <translation>只记录了耗时至少 %1 的事件。</translation>
    </message>
    <message>
        <source>Waits of less than %1 were sampled, so most of those are missing.</source>
        <translation>短于 %1 的等待是采样记录的，因此大部分缺失。</translation>
    </message>
    <message>
        <source>The recorder was throttled to %1. It kept %L2 events and may have dropped any number, so counts and sums can be too low.</source>
        <translation>记录器被限流为 %1。它保留了 %L2 个事件，可能丢弃了任意多个，因此计数与总和可能偏低。</translation>
    </message>
    <message>
        <source>The JVM counted at least %L1.</source>
        <translation>JVM 计到至少 %L1 个。</translation>
    </message>
    <message>
        <source>The recorder&apos;s buffers were full, and it lost %1 of events.</source>
        <translation>记录器的缓冲区已满，丢失了 %1 的事件。</translation>
    </message>
    <message>
        <source>The duration, less that of the traced methods that it called</source>
        <translation>持续时间，减去它所调用的被跟踪方法的时间</translation>
    </message>
    <message>
        <source>These are samples of “%1”, not of CPU time.</source>
        <translation>这些是“%1”的样本，不是 CPU 时间的样本。</translation>
    </message>
    <message>
        <source>CPU samples (STATE_DEFAULT) and wall-clock samples are mixed here. The type “cpu” has the former alone.</source>
        <translation>这里混有 CPU 样本（STATE_DEFAULT）和挂钟样本。类型“cpu”只含前者。</translation>
    </message>
    <message>
        <source>The JDK&apos;s sampler sees only Java code, and only a few threads at each tick, so the time is a lower bound. Native code and the garbage collector are missing.</source>
        <translation>JDK 的采样器只能看到 Java 代码，且每次只采少数线程，因此时间是下限。不含本地代码和垃圾回收器。</translation>
    </message>
    <message>
        <source>Only some threads are sampled at each tick, so the time is a lower bound.</source>
        <translation>每次只采样部分线程，因此时间是下限。</translation>
    </message>
    <message>
        <source>The file has more such events, in other types: %1.</source>
        <translation>文件的其他类型中还有此类事件：%1。</translation>
    </message>
    <message>
        <source>One thread in native code is sampled at each tick, whether it runs or waits. These are not samples of CPU time.</source>
        <translation>每次采样一个处于本地代码中的线程，无论它在运行还是等待。这些不是 CPU 时间的样本。</translation>
    </message>
    <message>
        <source>The eBPF profiler records a random part of the waits, and does not say how large. Shares are meaningful, and totals are too low.</source>
        <translation>eBPF 剖析器随机记录一部分等待，且不说明比例。占比有意义，总量偏低。</translation>
    </message>
    <message>
        <source>The recorder lost events: %L1 lost, %L2 kept.</source>
        <translation>记录器丢失了事件：丢失 %L1 个，保留 %L2 个。</translation>
    </message>
    <message>
        <source>Go counts waits since the process started, and only if they have ended. Its mutex profile shows where the lock was released; its block profile, where the wait was.</source>
        <translation>Go 从进程启动起累计等待，且只计已结束的。其 mutex 剖析显示释放锁的位置，block 剖析显示等待的位置。</translation>
    </message>
    <message>
        <source>Time that threads spent off the processor, in those waits that were sampled</source>
        <translation>线程在被采样的等待中离开处理器的时间</translation>
    </message>
    <message>
        <source>Objects allocated</source>
        <translation>已分配的对象</translation>
    </message>
    <message>
        <source>Memory allocated</source>
        <translation>已分配的内存</translation>
    </message>
    <message>
        <source>Waits for a lock or a channel</source>
        <translation>对锁或通道的等待次数</translation>
    </message>
    <message>
        <source>Time spent waiting</source>
        <translation>等待所花的时间</translation>
    </message>
    <message>
        <source>Threads created</source>
        <translation>已创建的线程</translation>
    </message>
    <message>
        <source>%1, since the process started</source>
        <translation>%1（自进程启动起）</translation>
    </message>
    <message>
        <source>%1: the change over the profile&apos;s duration</source>
        <translation>%1：剖析期间的变化量</translation>
    </message>
    <message>
        <source>This run made a NaN or an infinity; its debug mode does not tell which.</source>
        <translation>这次运行产生了 NaN 或无穷大；其调试模式无法区分是哪一种。</translation>
    </message>
    <message>
        <source>This run made a NaN.</source>
        <translation>这次运行产生了 NaN。</translation>
    </message>
    <message>
        <source>Show the first NaN</source>
        <translation>显示第一个 NaN</translation>
    </message>
    <message>
        <source>This run made an infinity.</source>
        <translation>这次运行产生了无穷大。</translation>
    </message>
    <message>
        <source>Show the first infinity</source>
        <translation>显示第一个无穷大</translation>
    </message>
    <message>
        <source>1 on the earliest event of its run that has a NaN, else 0</source>
        <translation>在所属运行中最早含有 NaN 的事件上为 1，否则为 0</translation>
    </message>
    <message>
        <source>1 on the earliest event of its run that has an infinity, else 0</source>
        <translation>在所属运行中最早含有无穷大的事件上为 1，否则为 0</translation>
    </message>
    <message>
        <source>An estimate: the samples times their period</source>
        <translation>估算值：样本数乘以采样周期</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Samples of the code that was running on a processor</source>
        <translation>正在处理器上运行的代码的样本</translation>
    </message>
    <message>
        <source>Memory that was allocated, whether or not it was freed later</source>
        <translation>已分配的内存，无论之后是否释放</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>保留内存</translation>
    </message>
    <message>
        <source>Memory that was allocated and not yet freed</source>
        <translation>已分配且尚未释放的内存</translation>
    </message>
    <message>
        <source>The retained bytes that the event stands for</source>
        <translation>该事件所代表的保留字节数</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <translation>记录的名称</translation>
    </message>
    <message>
        <source>Nothing in this view comes from %1: there is no “%2” by “%3” there.</source>
        <translation>此视图中没有任何内容来自 %1：其中没有按“%3”度量的“%2”。</translation>
    </message>
    <message>
        <source>Snapshots do not add up, so this is the latest of each process: %L1 of %L2. A time range chooses an earlier one.</source>
        <translation>快照不能相加，因此这里是每个进程的最新快照：%L2 个中的 %L1 个。用时间范围可选择更早的快照。</translation>
    </message>
    <message>
        <source>The snapshots of %1 are not shown.</source>
        <translation>未显示 %1 的快照。</translation>
    </message>
    <message>
        <source>The recorder lost events of this type (%1), so the weights are too low.</source>
        <translation>记录器丢失了此类型的事件（%1），因此权重偏低。</translation>
    </message>
    <message>
        <source>These events are the sums of whole profiles. A profile counts in full if it starts in the time range.</source>
        <translation>这些事件是整份剖析的总和。剖析只要在时间范围内开始，就全部计入。</translation>
    </message>
    <message>
        <source>“%1” is a level, which does not add up over time. This is its latest reading.</source>
        <translation>“%1”是水平值，不随时间累加。这是它的最新读数。</translation>
    </message>
    <message>
        <source>“%1” is a level. The export holds every reading, and their sum means nothing.</source>
        <translation>“%1”是水平值。导出内容含有每个读数，其总和没有意义。</translation>
    </message>
    <message>
        <source>These samples were taken at different periods. The measure “time” allows for that.</source>
        <translation>这些样本的采样周期不同。度量“time”已考虑到这一点。</translation>
    </message>
    <message>
        <source>%L1 lost, %L2 kept</source>
        <translation>丢失 %L1 个，保留 %L2 个</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>%1 The first is in %2, where %3 = 1.</source>
        <translation>%1 第一个在 %2 中 %3 = 1 处。</translation>
    </message>
    <message>
        <source>%1, snapshot</source>
        <translation>%1，快照</translation>
    </message>
    <message>
        <source>%1, level</source>
        <translation>%1，水平值</translation>
    </message>
    <message>
        <source>%1, private</source>
        <translation>%1，私密</translation>
    </message>
    <message>
        <source>The latest snapshot holds none of the selected events.</source>
        <translation>最新快照中没有任何选中的事件。</translation>
    </message>
    <message>
        <source>%1 and the baseline&apos;s %2 measure different things. To compare them all the same, name the baseline&apos;s type or measure.</source>
        <translation>%1 与基线的 %2 度量的不是同一事物。若仍要比较，请指明基线的类型或度量。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 超过了 %2 的上限</translation>
    </message>
    <message>
        <source>The profile names %1, which may not be source code</source>
        <translation>剖析文件指向 %1，它可能不是源代码</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>仍然显示</translation>
    </message>
    <message>
        <source>The function&apos;s files</source>
        <translation>该函数的文件</translation>
    </message>
    <message>
        <source>Whose weights the lines show</source>
        <translation>各行显示谁的权重</translation>
    </message>
    <message>
        <source>Weights of this function</source>
        <translation>此函数的权重</translation>
    </message>
    <message>
        <source>Weights of the whole file</source>
        <translation>整个文件的权重</translation>
    </message>
    <message>
        <source>By default it follows the extension.</source>
        <translation>默认由扩展名决定。</translation>
    </message>
    <message>
        <source>How to write the list.</source>
        <translation>列表的输出格式。</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>OpenTelemetry profiles</source>
        <translation>OpenTelemetry 剖析文件</translation>
    </message>
    <message>
        <source>Java Flight Recordings</source>
        <translation>Java 飞行记录</translation>
    </message>
    <message>
        <source>TensorFlow debug data</source>
        <translation>TensorFlow 调试数据</translation>
    </message>
    <message>
        <source>folded stacks</source>
        <translation>折叠栈</translation>
    </message>
    <message>
        <source>TuningFork traces</source>
        <translation>TuningFork 跟踪</translation>
    </message>
    <message>
        <source>Emberglass reads %1. Most other profilers can export pprof or folded stacks.</source>
        <translation>Emberglass 可读取 %1。其他剖析器大多能导出 pprof 或折叠栈。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>The runtime&apos;s own frames. By default pictures and tables hide them.</source>
        <translation>运行时自身的帧。图片和表格默认隐藏它们。</translation>
    </message>
    <message>
        <source>The names of functions. By default pictures and tables have readable ones.</source>
        <translation>函数的名称。图片和表格默认使用可读名称。</translation>
    </message>
    <message>
        <source>What a box stands for.</source>
        <translation>每个方块代表什么。</translation>
    </message>
    <message>
        <source>What a comparison&apos;s widths come from.</source>
        <translation>比较时宽度的来源。</translation>
    </message>
    <message>
        <source>What colours go by.</source>
        <translation>着色依据。</translation>
    </message>
    <message>
        <source>How many numbers end a line of folded stacks.</source>
        <translation>折叠栈每行末尾有几个数。</translation>
    </message>
    <message>
        <source>Exit with 3 if the total or a function clearly grew by more than this percentage of the baseline&apos;s total.</source>
        <translation>若总量或某个函数的增长明显超过基线总量的此百分比，则以状态 3 退出。</translation>
    </message>
    <message>
        <source>text, csv, json or markdown; with -o, a format of export.</source>
        <translation>text、csv、json 或 markdown；与 -o 同用时为导出格式。</translation>
    </message>
    <message>
        <source>How many functions to list; 0 for all. By default 20 as text, 10 as Markdown, and else all.</source>
        <translation>列出多少个函数；0 表示全部。文本默认 20 个，Markdown 默认 10 个，其余为全部。</translation>
    </message>
    <message>
        <source>Copy as Mar&amp;kdown</source>
        <translation>复制为 Markdown(&amp;K)</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化之处</translation>
    </message>
    <message>
        <source>in</source>
        <translation>位于</translation>
    </message>
    <message>
        <source>Summary as Markdown</source>
        <translation>Markdown 摘要</translation>
    </message>
    <message>
        <source>%1 of both sides</source>
        <translation>两侧合计的 %1</translation>
    </message>
    <message>
        <source>%1 of the total</source>
        <translation>总量的 %1</translation>
    </message>
    <message>
        <source>no match; .* takes it as a regular expression</source>
        <translation>无匹配；按 .* 可将其视为正则表达式</translation>
    </message>
    <message>
        <source>no match in this file; less than %1</source>
        <translation>此文件中无匹配；少于 %1</translation>
    </message>
    <message>
        <source>About this picture</source>
        <translation>关于此图</translation>
    </message>
    <message>
        <source>Frames too thin to draw: %1 of the width</source>
        <translation>过窄而无法绘制的帧：占宽度的 %1</translation>
    </message>
    <message>
        <source>Click a box to zoom. Or use the arrow keys and Enter; Esc zooms out, and / searches.</source>
        <translation>点击方框可缩放。也可使用方向键和 Enter；Esc 退出缩放，/ 搜索。</translation>
    </message>
    <message>
        <source>A box is as wide as its weights before and after together.</source>
        <translation>方框的宽度为其前后权重之和。</translation>
    </message>
    <message>
        <source>A box is as wide as its weight after.</source>
        <translation>方框的宽度为其之后的权重。</translation>
    </message>
    <message>
        <source>A box is as wide as its weight before.</source>
        <translation>方框的宽度为其之前的权重。</translation>
    </message>
    <message>
        <source>What changed most: %1.</source>
        <translation>变化最大的是：%1。</translation>
    </message>
    <message>
        <source>Orange grew, and blue shrank.</source>
        <translation>橙色表示增长，蓝色表示减少。</translation>
    </message>
    <message>
        <source>This picture leaves out the top %L1 rows, whose frames are few and thin.</source>
        <translation>此图省略了最上方的 %L1 行，其中的帧又少又窄。</translation>
    </message>
    <message>
        <source>Open this file in a browser to zoom by a click, and to search.</source>
        <translation>在浏览器中打开此文件，即可点击缩放和搜索。</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>CPU samples</source>
        <translation>CPU 样本</translation>
    </message>
    <message>
        <source>CPU cycles</source>
        <translation>CPU 周期</translation>
    </message>
    <message>
        <source>Wall-clock time</source>
        <translation>挂钟时间</translation>
    </message>
    <message>
        <source>Wall-clock samples</source>
        <translation>挂钟样本</translation>
    </message>
    <message>
        <source>Waiting time</source>
        <translation>等待时间</translation>
    </message>
    <message>
        <source>Allocated memory</source>
        <translation>已分配内存</translation>
    </message>
    <message>
        <source>Retained memory</source>
        <translation>保留内存</translation>
    </message>
    <message>
        <source>%1: %2 at the latest reading.</source>
        <translation>%1：最近一次读数为 %2。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: %2, against %3: %4.</source>
        <translation>%1：%2，对比 %3：%4。</translation>
    </message>
    <message>
        <source>%1 stayed at %2.</source>
        <translation>%1保持在 %2。</translation>
    </message>
    <message>
        <source>%1 went from nothing to %2.</source>
        <translation>%1从零增至 %2。</translation>
    </message>
    <message>
        <source>%1 rose by %2, from %3 to %4.</source>
        <translation>%1上升了 %2，从 %3 到 %4。</translation>
    </message>
    <message>
        <source>%1 fell by %2, from %3 to %4.</source>
        <translation>%1下降了 %2，从 %3 到 %4。</translation>
    </message>
    <message>
        <source>The stacks were reshaped: %1.</source>
        <translation>调用栈经过变换：%1。</translation>
    </message>
    <message>
        <source>They are grouped by %1.</source>
        <translation>按 %1 分组。</translation>
    </message>
    <message>
        <source>Each frame is a line.</source>
        <translation>每一帧代表一行。</translation>
    </message>
    <message>
        <source>Each frame is a file.</source>
        <translation>每一帧代表一个文件。</translation>
    </message>
    <message>
        <source>Each frame is a mapping.</source>
        <translation>每一帧代表一个映射。</translation>
    </message>
    <message>
        <source>Each frame is a module.</source>
        <translation>每一帧代表一个模块。</translation>
    </message>
    <message>
        <source>The stacks are inverted: each starts at its innermost frame.</source>
        <translation>调用栈已反转：每个栈从最内层的帧开始。</translation>
    </message>
    <message>
        <source>The picture is zoomed to %1.</source>
        <translation>此图已缩放到 %1。</translation>
    </message>
    <message>
        <source>may be noise</source>
        <translation>可能是噪声</translation>
    </message>
    <message>
        <source>Number of samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Number of events</source>
        <translation>事件数</translation>
    </message>
    <message>
        <source>Total weight</source>
        <translation>总权重</translation>
    </message>
    <message>
        <source>Level of “%1”</source>
        <translation>“%1”的水平</translation>
    </message>
    <message>
        <source>Sum of “%1”</source>
        <translation>“%1”之和</translation>
    </message>
    <message>
        <source>That is estimated from %1.</source>
        <translation>这是根据 %1 估算的。</translation>
    </message>
    <message>
        <source>What follows compares shares of those totals.</source>
        <translation>以下比较的是各自在这些总量中的占比。</translation>
    </message>
    <message>
        <source>Sampling noise could explain this change of the total.</source>
        <translation>总量的这一变化可能由采样噪声造成。</translation>
    </message>
    <message>
        <source>recorded %1</source>
        <translation>记录于 %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>Events: %1.</source>
        <translation>事件：%1。</translation>
    </message>
    <message>
        <source>Only events count where %1.</source>
        <translation>只计入满足 %1 的事件。</translation>
    </message>
    <message>
        <source>The time range is %1.</source>
        <translation>时间范围为 %1。</translation>
    </message>
    <message>
        <source>“%1” matches %2 of both sides together.</source>
        <translation>“%1”匹配两侧合计的 %2。</translation>
    </message>
    <message>
        <source>“%1” matches %2 of the total before.</source>
        <translation>“%1”匹配之前总量的 %2。</translation>
    </message>
    <message>
        <source>“%1” matches %2 of the total.</source>
        <translation>“%1”匹配总量的 %2。</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>No function changed by more than sampling noise explains.</source>
        <translation>没有函数的变化超出采样噪声所能解释的范围。</translation>
    </message>
    <message>
        <source>There are too few samples to tell a growth of %1 from noise. With these, it takes about %2.</source>
        <translation>样本太少，无法将 %1 的增长与噪声区分开。以现有样本，约需增长 %2 才能分辨。</translation>
    </message>
    <message>
        <source>A function grew by more than %1, but there are too few samples to tell that from noise.</source>
        <translation>有函数的增长超过 %1，但样本太少，无法将其与噪声区分开。</translation>
    </message>
    <message>
        <source>The self weight of %1</source>
        <translation>%1 的自身权重</translation>
    </message>
    <message>
        <source>The total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>too thin to draw</source>
        <translation>过窄而无法绘制</translation>
    </message>
    <message>
        <source>same, or noise</source>
        <translation>不变或噪声</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Growth cannot be judged, because nothing is left of the profile before.</source>
        <translation>无法判断增长，因为之前的剖析文件已无剩余内容。</translation>
    </message>
    <message>
        <source>Growth cannot be judged, because nothing is left of the profile after.</source>
        <translation>无法判断增长，因为之后的剖析文件已无剩余内容。</translation>
    </message>
    <message>
        <source>Growth cannot be judged, because the two sides measure different things.</source>
        <translation>无法判断增长，因为两侧度量的对象不同。</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>This view is pinned as the baseline. Now change the filter, the time range or the type.</source>
        <translation>此视图已固定为基线。现在请更改筛选条件、时间范围或类型。</translation>
    </message>
    <message>
        <source>bars: after · line: before</source>
        <translation>柱：之后 · 线：之前</translation>
    </message>
    <message>
        <source>Each change is charged to the last of your own functions on its stacks. Click one to go there.</source>
        <translation>每项变化都记在其调用栈上最后一个属于您自己的函数名下。点击即可前往。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>A flame chart needs single events with times, and this view has none.</source>
        <translation>火焰时序图需要带时间的单个事件，而此视图中没有。</translation>
    </message>
    <message>
        <source>The stacks of the thread “%1” in time order, %2.</source>
        <translation>线程“%1”按时间排列的调用栈，%2。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 位于 %2</translation>
    </message>
    <message>
        <source>%L1 threads</source>
        <translation>%L1 个线程</translation>
    </message>
    <message>
        <source>Stall of %1 at %2</source>
        <translation>%1 在 %2 处停顿</translation>
    </message>
    <message>
        <source>GC pauses</source>
        <translation>GC 暂停</translation>
    </message>
    <message>
        <source>Heap in use</source>
        <translation>已用堆</translation>
    </message>
    <message>
        <source>CPU load, user</source>
        <translation>CPU 负载（用户态）</translation>
    </message>
    <message>
        <source>CPU load, machine</source>
        <translation>CPU 负载（整机）</translation>
    </message>
    <message>
        <source>What keeps it alive</source>
        <translation>使其存活的对象</translation>
    </message>
    <message>
        <source>The references that lead from it towards a GC root</source>
        <translation>从它通向 GC 根的引用</translation>
    </message>
    <message>
        <source>What the thread was doing</source>
        <translation>线程当时在做什么</translation>
    </message>
    <message>
        <source>Whether the thread was waiting for work</source>
        <translation>线程是否在等待任务</translation>
    </message>
    <message>
        <source>The class of what the thread waited for</source>
        <translation>线程所等待对象的类</translation>
    </message>
    <message>
        <source>Time by the clock</source>
        <translation>挂钟时间</translation>
    </message>
    <message>
        <source>Running and native time are estimated from samples. Waits that were too short to be recorded, or had not ended when the recording did, are missing.</source>
        <translation>运行时间和本地代码时间由样本估算。过短而未被记录的等待，以及记录结束时尚未结束的等待，均未包含在内。</translation>
    </message>
    <message>
        <source>Top cause</source>
        <translation>主要原因</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Of the %1 that the thread was in</source>
        <translation>属于线程当时所在的 %1</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>挂钟</translation>
    </message>
    <message>
        <source>Where the threads&apos; time went, running and waiting</source>
        <translation>线程的时间花在何处，包括运行和等待</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Blocked on a lock</source>
        <translation>被锁阻塞</translation>
    </message>
    <message>
        <source>Parked or waiting</source>
        <translation>挂起或等待</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>In input or output</source>
        <translation>输入输出中</translation>
    </message>
    <message>
        <source>In native code</source>
        <translation>本地代码中</translation>
    </message>
    <message>
        <source>Off the CPU</source>
        <translation>不在 CPU 上</translation>
    </message>
    <message>
        <source>Export a flame chart: the heaviest thread&apos;s stacks in time order.</source>
        <translation>导出火焰时序图：权重最大的线程按时间排列的调用栈。</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Flame chart</source>
        <translation>火焰时序图</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>显示更短的时间</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>显示更长的时间</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>更早</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>更晚</translation>
    </message>
    <message>
        <source>This view needs single events with times.</source>
        <translation>此视图需要带时间的单个事件。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>This thread during this event</source>
        <translation>此事件期间的此线程</translation>
    </message>
    <message>
        <source>Click a finding to see it.</source>
        <translation>点击一项发现即可查看。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>The strongest cell has %1 in %2. Drag to choose a time range.</source>
        <translation>最深的格子为 %1，时长 %2。拖动可选择时间范围。</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>The time is that in which it was not idle. Click to open a pool, or to keep one thread.</source>
        <translation>所示时间为其非空闲的时间。点击可展开线程池，或只保留一个线程。</translation>
    </message>
    <message>
        <source>Drag to keep some threads and a time range.</source>
        <translation>拖动可只保留部分线程和一个时间范围。</translation>
    </message>
    <message>
        <source>ends at %1</source>
        <translation>结束于 %1</translation>
    </message>
    <message>
        <source>Show what each thread did when, and tracks such as the heap.</source>
        <translation>显示各线程何时在做什么，以及堆等轨道。</translation>
    </message>
    <message>
        <source>up to %1 in %2</source>
        <translation>最高 %1，每 %2</translation>
    </message>
    <message>
        <source>No function&apos;s own work changed, though its name or its callers may have.</source>
        <translation>没有函数自身的工作量发生变化，但其名称或调用方可能已改变。</translation>
    </message>
    <message>
        <source>%1 gained a share of %2, which is more than %3.</source>
        <translation>%1 的占比增加了 %2，超过 %3。</translation>
    </message>
</context>
</TS>
