<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>emberglass</name>
    <message>
        <source>This format is not text. Write it to a file or a pipe.</source>
        <translatorcomment>This whole file is model-translated.</translatorcomment>
        <translation>Dieses Format ist kein Text. Schreiben Sie es in eine Datei oder eine Pipe.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Functions as CSV</source>
        <translation>Funktionen als CSV</translation>
    </message>
    <message>
        <source>Folded stacks</source>
        <translation>Folded Stacks</translation>
    </message>
    <message>
        <source>pprof profile</source>
        <translation>pprof-Profil</translation>
    </message>
    <message>
        <source>OpenTelemetry profile</source>
        <translation>OpenTelemetry-Profil</translation>
    </message>
    <message>
        <source>The format is not known. Give --format with one of: %1.</source>
        <translation>Das Format ist unbekannt. Geben Sie --format mit einem dieser Werte an: %1.</translation>
    </message>
    <message>
        <source>The weights of “%1” have fractions, and this format holds only whole numbers. Export folded stacks instead.</source>
        <translation>Die Gewichte von „%1“ haben Nachkommastellen, dieses Format fasst aber nur ganze Zahlen. Exportieren Sie stattdessen Folded Stacks.</translation>
    </message>
    <message>
        <source>self before</source>
        <translation>eigen vorher</translation>
    </message>
    <message>
        <source>self after</source>
        <translation>eigen nachher</translation>
    </message>
    <message>
        <source>change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>total change</source>
        <translation>Änderung gesamt</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>self</source>
        <translation>eigen</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>Cannot compress the export: %1</source>
        <translation>Der Export kann nicht komprimiert werden: %1</translation>
    </message>
    <message>
        <source>OTLP cannot hold a comparison. Export it as pprof or as folded stacks.</source>
        <translation>OTLP kann keinen Vergleich aufnehmen. Exportieren Sie ihn als pprof oder als Folded Stacks.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name for the export.</source>
        <translation>%1 ist eine der Eingaben. Wählen Sie für den Export einen anderen Namen.</translation>
    </message>
    <message>
        <source>events: %1</source>
        <translation>Ereignisse: %1</translation>
    </message>
    <message>
        <source>no stacks</source>
        <translation>ohne Stacks</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Measures: %1</source>
        <translation>Messgrößen: %1</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>Mappings</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The picture is higher than the limit of %1 pixels. Collapse recursion, or export SVG.</source>
        <translation>Das Bild ist höher als die Grenze von %1 Pixeln. Fassen Sie Rekursion zusammen oder exportieren Sie SVG.</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>self %1</source>
        <translation>eigen %1</translation>
    </message>
    <message>
        <source>total %1 → %2 · change %3 (%4)</source>
        <translation>gesamt %1 → %2 · Änderung %3 (%4)</translation>
    </message>
    <message>
        <source>%1 (%2 of the view, %3 of all)</source>
        <translation>%1 (%2 der Ansicht, %3 von allem)</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>gesamt %1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>grouped by %1</source>
        <translation>gruppiert nach %1</translation>
    </message>
    <message>
        <source>widths from after</source>
        <translation>Breiten von nachher</translation>
    </message>
    <message>
        <source>widths from before</source>
        <translation>Breiten von vorher</translation>
    </message>
    <message>
        <source>widths from both</source>
        <translation>Breiten von beiden</translation>
    </message>
    <message>
        <source>zoomed to %1</source>
        <translation>gezoomt auf %1</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Its %1 data is damaged.</source>
        <translation>Die %1-Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>%1 (at %2).</source>
        <translation>%1 (bei %2).</translation>
    </message>
    <message>
        <source>A record is damaged or truncated</source>
        <translation>Ein Datensatz ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>A count is larger than the remaining bytes can hold</source>
        <translation>Eine Anzahl ist größer, als die restlichen Bytes fassen können</translation>
    </message>
    <message>
        <source>The weight %1 is beyond the limit of 2^63.</source>
        <translation>Das Gewicht %1 überschreitet die Grenze von 2^63.</translation>
    </message>
    <message>
        <source>No line of it ends in two numbers.</source>
        <translation>Keine Zeile der Datei endet mit zwei Zahlen.</translation>
    </message>
    <message>
        <source>It holds no stacks.</source>
        <translation>Die Datei enthält keine Stacks.</translation>
    </message>
    <message>
        <source>One for each line of the file</source>
        <translation>Eines je Zeile der Datei</translation>
    </message>
    <message>
        <source>The last number on the line</source>
        <translation>Die letzte Zahl der Zeile</translation>
    </message>
    <message>
        <source>The first of the line&apos;s two numbers</source>
        <translation>Die erste der beiden Zahlen der Zeile</translation>
    </message>
    <message>
        <source>Every line ends in two numbers, so they were read as before and after. If the first is part of a name, use --folded-columns 1.</source>
        <translation>Jede Zeile endet mit zwei Zahlen; sie wurden als vorher und nachher gelesen. Gehört die erste zu einem Namen, verwenden Sie --folded-columns 1.</translation>
    </message>
    <message>
        <source>It is a binary perf.data. Run `perf script -i perf.data &gt; perf.txt`, and open that.</source>
        <translation>Dies ist eine binäre perf.data. Führen Sie `perf script -i perf.data &gt; perf.txt` aus und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>It is a pprof profile in an old format. Convert it with `go tool pprof -proto`.</source>
        <translation>Dies ist ein pprof-Profil in einem alten Format. Wandeln Sie es mit `go tool pprof -proto` um.</translation>
    </message>
    <message>
        <source>It is a Callgrind profile, which has no whole stacks. Open it in KCachegrind.</source>
        <translation>Dies ist ein Callgrind-Profil, das keine vollständigen Stacks enthält. Öffnen Sie es in KCachegrind.</translation>
    </message>
    <message>
        <source>It is a Java heap dump, not a profile. Record with `-XX:StartFlightRecording`.</source>
        <translation>Dies ist ein Java-Heap-Dump, kein Profil. Zeichnen Sie mit `-XX:StartFlightRecording` auf.</translation>
    </message>
    <message>
        <source>It is in no format that Emberglass reads.</source>
        <translation>Die Datei hat kein Format, das Emberglass liest.</translation>
    </message>
    <message>
        <source>It is in no format that Emberglass reads (it seems to be: %1).</source>
        <translation>Die Datei hat kein Format, das Emberglass liest (anscheinend: %1).</translation>
    </message>
    <message>
        <source>The packed data is truncated, so the end of the file is missing.</source>
        <translation>Die gepackten Daten sind abgeschnitten, daher fehlt das Ende der Datei.</translation>
    </message>
    <message>
        <source>Its packed data is damaged or truncated.</source>
        <translation>Die gepackten Daten sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is empty. Check that the profiler ran, and that it has finished writing.</source>
        <translation>Die Datei ist leer. Prüfen Sie, ob der Profiler lief und fertig geschrieben hat.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>It is longer than the limit of %1 for what is piped or packed. Open it as a plain file.</source>
        <translation>Die Daten überschreiten die Grenze von %1 für Pipes und Gepacktes. Öffnen Sie sie als gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>It is a device, not a file.</source>
        <translation>Dies ist ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>It became shorter while it was being read.</source>
        <translation>Die Datei wurde während des Lesens kürzer.</translation>
    </message>
    <message>
        <source>Its metadata has a type that is empty, holds itself, or is nested beyond the limit of %1.</source>
        <translation>Die Metadaten enthalten einen Typ, der leer ist, sich selbst enthält oder tiefer als die Grenze von %1 verschachtelt ist.</translation>
    </message>
    <message>
        <source>The sampled thread, or else the event&apos;s own</source>
        <translation>Der gesampelte Thread, sonst der des Ereignisses</translation>
    </message>
    <message>
        <source>An event of a type that the metadata lacks was skipped.</source>
        <translation>Ein Ereignis, dessen Typ in den Metadaten fehlt, wurde übersprungen.</translation>
    </message>
    <message>
        <source>The recorder lost a buffer of events.</source>
        <translation>Der Recorder hat einen Puffer mit Ereignissen verloren.</translation>
    </message>
    <message>
        <source>The class as Java source writes it, such as byte[]</source>
        <translation>Die Klasse, wie Java-Quelltext sie schreibt, etwa byte[]</translation>
    </message>
    <message>
        <source>It is a JFR recording in format %1.%2; only 0.9 to 2.1 can be read.</source>
        <translation>Dies ist eine JFR-Aufzeichnung im Format %1.%2; lesbar sind nur 0.9 bis 2.1.</translation>
    </message>
    <message>
        <source>A chunk was still being written, and was read up to its last flush.</source>
        <translation>Ein Chunk wurde noch geschrieben und ist bis zu seinem letzten Flush gelesen worden.</translation>
    </message>
    <message>
        <source>A chunk is unfinished or truncated, and was left out.</source>
        <translation>Ein Chunk ist unfertig oder abgeschnitten und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>The recording is unfinished or truncated: not even its first chunk is whole. Stop or dump the recording, and open it again.</source>
        <translation>Die Aufzeichnung ist unfertig oder abgeschnitten: Nicht einmal ihr erster Chunk ist vollständig. Beenden oder sichern Sie die Aufzeichnung und öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>A chunk was left out. %1</source>
        <translation>Ein Chunk wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>The allocated bytes that the event stands for</source>
        <translation>Die allozierten Bytes, für die das Ereignis steht</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>Allokationen</translation>
    </message>
    <message>
        <source>A pool has a type that the metadata lacks</source>
        <translation>Ein Pool hat einen Typ, der in den Metadaten fehlt</translation>
    </message>
    <message>
        <source>A field has a type that the metadata lacks</source>
        <translation>Ein Feld hat einen Typ, der in den Metadaten fehlt</translation>
    </message>
    <message>
        <source>It holds more than the limit of %1 files.</source>
        <translation>Die Grenze von %1 enthaltenen Dateien ist überschritten.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>It is packed in more than the limit of %1 layers.</source>
        <translation>Die Datei ist öfter gepackt, als die Grenze von %1 Schichten erlaubt.</translation>
    </message>
    <message>
        <source>The archive is damaged or truncated after this file; the rest was left out.</source>
        <translation>Das Archiv ist nach dieser Datei beschädigt oder abgeschnitten; der Rest wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nothing in it can be read. %1: %2</source>
        <translation>Nichts darin ist lesbar. %1: %2</translation>
    </message>
    <message>
        <source>Another file was left out. %1</source>
        <translation>Eine weitere Datei wurde ausgelassen. %1</translation>
    </message>
    <message>
        <source>No file was given.</source>
        <translation>Es wurde keine Datei angegeben.</translation>
    </message>
    <message>
        <source>%1 files together</source>
        <translation>%1 Dateien zusammen</translation>
    </message>
    <message>
        <source>The index %1 is outside the %2 table, whose size is %3</source>
        <translation>Der Index %1 liegt außerhalb der Tabelle „%2“ mit der Größe %3</translation>
    </message>
    <message>
        <source>Its values are nested deeper than the limit of %1 levels.</source>
        <translation>Die Werte sind tiefer als die Grenze von %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>“%1” cannot have the value %2</source>
        <translation>„%1“ kann nicht den Wert %2 haben</translation>
    </message>
    <message>
        <source>more text follows it on the same line</source>
        <translation>in derselben Zeile folgt weiterer Text</translation>
    </message>
    <message>
        <source>A JSON message is longer than the limit of 4 GiB.</source>
        <translation>Eine JSON-Nachricht ist länger als die Grenze von 4 GiB.</translation>
    </message>
    <message>
        <source>its text is not UTF-8</source>
        <translation>ihr Text ist kein UTF-8</translation>
    </message>
    <message>
        <source>a JSON value is of the wrong type</source>
        <translation>ein JSON-Wert hat den falschen Typ</translation>
    </message>
    <message>
        <source>it is not well-formed JSON</source>
        <translation>sie ist kein wohlgeformtes JSON</translation>
    </message>
    <message>
        <source>A profile has more than the limit of %1 sample types.</source>
        <translation>Ein Profil überschreitet die Grenze von %1 Sample-Typen.</translation>
    </message>
    <message>
        <source>Every stack ran one frame into the next, as async-profiler 4.2 writes them, and was shortened.</source>
        <translation>Jeder Stack ragte um einen Frame in den nächsten, wie async-profiler 4.2 sie schreibt, und wurde gekürzt.</translation>
    </message>
    <message>
        <source>A sample with neither a value nor a timestamp was left out.</source>
        <translation>Ein Sample ohne Wert und ohne Zeitstempel wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A sample&apos;s values do not pair with its timestamps or types. They were spread evenly over the timestamps, and any without a type were left out.</source>
        <translation>Die Werte eines Samples passen nicht zu seinen Zeitstempeln oder Typen. Sie wurden gleichmäßig auf die Zeitstempel verteilt; Werte ohne Typ wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Sampled once for each %1 of %2</source>
        <translation>Ein Sample je %1 von %2</translation>
    </message>
    <message>
        <source>It holds OTLP traces, metrics or logs, but no profiles. Give the Collector&apos;s `profiles` pipeline a file exporter.</source>
        <translation>Die Datei enthält OTLP-Traces, -Metriken oder -Logs, aber keine Profile. Geben Sie der Pipeline `profiles` des Collectors einen File-Exporter.</translation>
    </message>
    <message>
        <source>It is OTLP, but holds no profiles. Check that the profiler ran.</source>
        <translation>Die Datei ist OTLP, enthält aber keine Profile. Prüfen Sie, ob der Profiler lief.</translation>
    </message>
    <message>
        <source>the file ends within it</source>
        <translation>die Datei endet mitten darin</translation>
    </message>
    <message>
        <source>it cannot be unpacked</source>
        <translation>sie lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>it ends within a field</source>
        <translation>sie endet mitten in einem Feld</translation>
    </message>
    <message>
        <source>it is not well-formed protobuf</source>
        <translation>sie ist kein wohlgeformtes Protobuf</translation>
    </message>
    <message>
        <source>its dictionary is missing</source>
        <translation>ihr Wörterbuch fehlt</translation>
    </message>
    <message>
        <source>A message of traces, metrics or logs was skipped.</source>
        <translation>Eine Nachricht mit Traces, Metriken oder Logs wurde übersprungen.</translation>
    </message>
    <message>
        <source>A message fits both OTLP 1.9 and 1.10, whose samples differ. It was read as %1.</source>
        <translation>Eine Nachricht passt sowohl zu OTLP 1.9 als auch zu 1.10, deren Samples sich unterscheiden. Sie wurde als %1 gelesen.</translation>
    </message>
    <message>
        <source>%1 (in the OTLP message at %2).</source>
        <translation>%1 (in der OTLP-Nachricht bei %2).</translation>
    </message>
    <message>
        <source>The OTLP message at %1 is damaged or truncated: %2.</source>
        <translation>Die OTLP-Nachricht bei %1 ist beschädigt oder abgeschnitten: %2.</translation>
    </message>
    <message>
        <source>A damaged or truncated message was left out: %1.</source>
        <translation>Eine beschädigte oder abgeschnittene Nachricht wurde ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The values of a sample add up to more than 64 bits hold</source>
        <translation>Die Summe der Werte eines Samples passt nicht in 64 Bit</translation>
    </message>
    <message>
        <source>The trace that was running, in hex</source>
        <translation>Der laufende Trace, hexadezimal</translation>
    </message>
    <message>
        <source>The span that was running, in hex</source>
        <translation>Der laufende Span, hexadezimal</translation>
    </message>
    <message>
        <source>The name of the sampled thread</source>
        <translation>Der Name des gesampelten Threads</translation>
    </message>
    <message>
        <source>The id of the sampled thread</source>
        <translation>Die ID des gesampelten Threads</translation>
    </message>
    <message>
        <source>The processor that the thread was on</source>
        <translation>Der Prozessor, auf dem der Thread lief</translation>
    </message>
    <message>
        <source>The id of the sampled process</source>
        <translation>Die ID des gesampelten Prozesses</translation>
    </message>
    <message>
        <source>The file name of the process&apos;s program</source>
        <translation>Der Dateiname des Programms des Prozesses</translation>
    </message>
    <message>
        <source>The path of the process&apos;s program</source>
        <translation>Der Pfad zum Programm des Prozesses</translation>
    </message>
    <message>
        <source>The container that the process ran in</source>
        <translation>Der Container, in dem der Prozess lief</translation>
    </message>
    <message>
        <source>The service that the process belongs to</source>
        <translation>Der Dienst, zu dem der Prozess gehört</translation>
    </message>
    <message>
        <source>The version of the service</source>
        <translation>Die Version des Dienstes</translation>
    </message>
    <message>
        <source>The machine that the process ran on</source>
        <translation>Der Rechner, auf dem der Prozess lief</translation>
    </message>
    <message>
        <source>The Kubernetes namespace</source>
        <translation>Der Kubernetes-Namespace</translation>
    </message>
    <message>
        <source>The Kubernetes deployment</source>
        <translation>Das Kubernetes-Deployment</translation>
    </message>
    <message>
        <source>The Kubernetes pod</source>
        <translation>Der Kubernetes-Pod</translation>
    </message>
    <message>
        <source>The container&apos;s name in its Kubernetes pod</source>
        <translation>Der Name des Containers in seinem Kubernetes-Pod</translation>
    </message>
    <message>
        <source>The Kubernetes node</source>
        <translation>Der Kubernetes-Knoten</translation>
    </message>
    <message>
        <source>The value that the profiler recorded</source>
        <translation>Der Wert, den der Profiler aufgezeichnet hat</translation>
    </message>
    <message>
        <source>The thread&apos;s name</source>
        <translation>Der Name des Threads</translation>
    </message>
    <message>
        <source>Process id</source>
        <translation>Prozess-ID</translation>
    </message>
    <message>
        <source>Thread id</source>
        <translation>Thread-ID</translation>
    </message>
    <message>
        <source>The processor that it ran on</source>
        <translation>Der Prozessor, auf dem es lief</translation>
    </message>
    <message>
        <source>How much of the event the sample stands for</source>
        <translation>Für wie viel des Ereignisses das Sample steht</translation>
    </message>
    <message>
        <source>It is `perf script` output with no samples in it.</source>
        <translation>Dies ist eine Ausgabe von `perf script` ohne Samples.</translation>
    </message>
    <message>
        <source>The samples taken</source>
        <translation>Die genommenen Samples</translation>
    </message>
    <message>
        <source>Time on a processor</source>
        <translation>Zeit auf einem Prozessor</translation>
    </message>
    <message>
        <source>Objects that were still in use</source>
        <translation>Objekte, die noch in Gebrauch waren</translation>
    </message>
    <message>
        <source>Memory that was still in use</source>
        <translation>Speicher, der noch in Gebrauch war</translation>
    </message>
    <message>
        <source>Goroutines that existed</source>
        <translation>Vorhandene Goroutinen</translation>
    </message>
    <message>
        <source>A string index (%1) lies outside its table; the file is damaged or truncated.</source>
        <translation>Ein String-Index (%1) liegt außerhalb seiner Tabelle; die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Its drop_frames or keep_frames is no valid expression, so no frame was dropped.</source>
        <translation>drop_frames oder keep_frames ist kein gültiger Ausdruck, daher wurde kein Frame verworfen.</translation>
    </message>
    <message>
        <source>A location refers to the function id %1, which the file lacks.</source>
        <translation>Eine Location verweist auf die Funktions-ID %1, die in der Datei fehlt.</translation>
    </message>
    <message>
        <source>A sample refers to the location id %1, which the file lacks.</source>
        <translation>Ein Sample verweist auf die Location-ID %1, die in der Datei fehlt.</translation>
    </message>
    <message>
        <source>A sample has %1 values, where the file has %2 sample types.</source>
        <translation>Ein Sample hat %1 Werte, die Datei aber %2 Sample-Typen.</translation>
    </message>
    <message>
        <source>A stack and its labels, with the sums of all that were alike</source>
        <translation>Ein Stack und seine Labels, mit den Summen aller gleichartigen</translation>
    </message>
    <message>
        <source>The size of one object</source>
        <translation>Die Größe eines Objekts</translation>
    </message>
    <message>
        <source>Marks the negated samples of the baseline</source>
        <translation>Kennzeichnet die negierten Samples der Referenz</translation>
    </message>
    <message>
        <source>The pprof profile is damaged or truncated (it ends at %1).</source>
        <translation>Das pprof-Profil ist beschädigt oder abgeschnitten (es endet bei %1).</translation>
    </message>
    <message>
        <source>This is one file of a TensorFlow debug dump, and its stacks are in the others. Open their folder, with the files under their original names.</source>
        <translation>Dies ist eine einzelne Datei eines TensorFlow-Debug-Dumps; ihre Stacks stehen in den anderen. Öffnen Sie den Ordner, in dem die Dateien unter ihren ursprünglichen Namen liegen.</translation>
    </message>
    <message>
        <source>A file of the dump is truncated or damaged, as when its writer was killed or is still running. The records before that point were kept.</source>
        <translation>Eine Datei des Dumps ist abgeschnitten oder beschädigt, etwa weil das schreibende Programm abgebrochen wurde oder noch läuft. Die Datensätze davor wurden behalten.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>A file has exactly 1000 executions, so older ones were probably dropped. Record with `circular_buffer_size=-1` to keep them all.</source>
        <translation>Eine Datei hat genau 1000 Ausführungen, ältere wurden also vermutlich verworfen. Zeichnen Sie mit `circular_buffer_size=-1` auf, um alle zu behalten.</translation>
    </message>
    <message>
        <source>A stack has a frame that the dump lacks, shown as [unknown].</source>
        <translation>Ein Stack hat einen Frame, der im Dump fehlt; er erscheint als [unknown].</translation>
    </message>
    <message>
        <source>A graph execution has no stack, since the dump lacks the creation of its op.</source>
        <translation>Eine Graph-Ausführung hat keinen Stack, da die Erzeugung ihrer Op im Dump fehlt.</translation>
    </message>
    <message>
        <source>It is a TensorFlow debug dump, or part of one, that holds no ops. Open the folder that has all six `tfdbg_events` files, after the program has flushed them or ended.</source>
        <translation>Dies ist ein TensorFlow-Debug-Dump oder ein Teil davon, der keine Ops enthält. Öffnen Sie den Ordner mit allen sechs `tfdbg_events`-Dateien, nachdem das Programm sie geschrieben hat oder beendet ist.</translation>
    </message>
    <message>
        <source>A stack or a frame is missing from the file.</source>
        <translation>In der Datei fehlt ein Stack oder ein Frame.</translation>
    </message>
    <message>
        <source>Graph nodes</source>
        <translation>Graphknoten</translation>
    </message>
    <message>
        <source>A node of a saved graph, at the line that created it</source>
        <translation>Ein Knoten eines gespeicherten Graphen, an der Zeile, die ihn erzeugt hat</translation>
    </message>
    <message>
        <source>The node&apos;s name in its graph</source>
        <translation>Der Name des Knotens in seinem Graphen</translation>
    </message>
    <message>
        <source>The function that holds the node; absent in the top-level graph</source>
        <translation>Die Funktion, die den Knoten enthält; fehlt im obersten Graphen</translation>
    </message>
    <message>
        <source>It is TensorFlow graph debug info that is damaged or truncated.</source>
        <translation>Dies sind beschädigte oder abgeschnittene Debuginformationen eines TensorFlow-Graphen.</translation>
    </message>
    <message>
        <source>The file is truncated; its last entry was left out.</source>
        <translation>Die Datei ist abgeschnitten; ihr letzter Eintrag wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Op creations</source>
        <translation>Op-Erzeugungen</translation>
    </message>
    <message>
        <source>An op was added to a graph</source>
        <translation>Eine Op wurde einem Graphen hinzugefügt</translation>
    </message>
    <message>
        <source>Eager executions</source>
        <translation>Eager-Ausführungen</translation>
    </message>
    <message>
        <source>An eager op ran, or a tf.function was called</source>
        <translation>Eine Eager-Op lief, oder eine tf.function wurde aufgerufen</translation>
    </message>
    <message>
        <source>Graph executions</source>
        <translation>Graph-Ausführungen</translation>
    </message>
    <message>
        <source>An op in a graph gave an output. The stack is the one that created the op.</source>
        <translation>Eine Op in einem Graphen lieferte eine Ausgabe. Der Stack ist der, der die Op erzeugt hat.</translation>
    </message>
    <message>
        <source>The kind of op, such as MatMul</source>
        <translation>Die Art der Op, etwa MatMul</translation>
    </message>
    <message>
        <source>The op&apos;s name in its graph</source>
        <translation>Der Name der Op in ihrem Graphen</translation>
    </message>
    <message>
        <source>Which of the op&apos;s outputs this is, from 0</source>
        <translation>Die Nummer dieser Ausgabe der Op, ab 0</translation>
    </message>
    <message>
        <source>The graph of the tf.function that was called</source>
        <translation>Der Graph der aufgerufenen tf.function</translation>
    </message>
    <message>
        <source>The graph that holds the op</source>
        <translation>Der Graph, der die Op enthält</translation>
    </message>
    <message>
        <source>The device that holds the output</source>
        <translation>Das Gerät, auf dem die Ausgabe liegt</translation>
    </message>
    <message>
        <source>The machine that wrote the event</source>
        <translation>Der Rechner, der das Ereignis geschrieben hat</translation>
    </message>
    <message>
        <source>The debugger&apos;s id of the run</source>
        <translation>Die ID des Laufs im Debugger</translation>
    </message>
    <message>
        <source>%1. It is absent where the debug mode or the dtype cannot tell, and absent does not mean healthy.</source>
        <translation>%1. Fehlt, wo Debugmodus oder dtype keine Aussage erlauben; das Fehlen bedeutet nicht, dass alles in Ordnung ist.</translation>
    </message>
    <message>
        <source>The elements in the output, where the debug mode tells</source>
        <translation>Die Elemente der Ausgabe, sofern der Debugmodus sie nennt</translation>
    </message>
    <message>
        <source>The elements that are NaN</source>
        <translation>Die Elemente, die NaN sind</translation>
    </message>
    <message>
        <source>The elements that are infinite</source>
        <translation>Die Elemente, die unendlich sind</translation>
    </message>
    <message>
        <source>1 if any element is NaN or infinite, else 0</source>
        <translation>1, wenn ein Element NaN oder unendlich ist, sonst 0</translation>
    </message>
    <message>
        <source>1 on the earliest event of its run that has a NaN or an infinity, else 0</source>
        <translation>1 beim frühesten Ereignis seines Laufs mit NaN oder Unendlich, sonst 0</translation>
    </message>
    <message>
        <source>It is a TensorFlow SavedModel without debug info, so it has no stacks. Save it again with `options=tf.saved_model.SaveOptions(save_debug_info=True)`.</source>
        <translation>Dies ist ein TensorFlow-SavedModel ohne Debuginformationen und daher ohne Stacks. Speichern Sie es erneut mit `options=tf.saved_model.SaveOptions(save_debug_info=True)`.</translation>
    </message>
    <message>
        <source>A line that fits no rule of the format was skipped.</source>
        <translation>Eine Zeile, die zu keiner Regel des Formats passt, wurde übersprungen.</translation>
    </message>
    <message>
        <source>A stop with no open timer of its name was ignored.</source>
        <translation>Ein Stopp ohne laufenden Timer seines Namens wurde ignoriert.</translation>
    </message>
    <message>
        <source>An interval was split, because a timer around it stopped first.</source>
        <translation>Ein Intervall wurde geteilt, weil ein umgebender Timer zuerst stoppte.</translation>
    </message>
    <message>
        <source>An interval is unfinished, and ends with its feedlet&apos;s last event.</source>
        <translation>Ein Intervall ist nicht abgeschlossen und endet mit dem letzten Ereignis seines Feedlets.</translation>
    </message>
    <message>
        <source>One for each start of a timer</source>
        <translation>Eines je Start eines Timers</translation>
    </message>
    <message>
        <source>The time for which this was the innermost timer</source>
        <translation>Die Zeit, in der dies der innerste Timer war</translation>
    </message>
    <message>
        <source>The timer&apos;s name</source>
        <translation>Der Name des Timers</translation>
    </message>
    <message>
        <source>The stream that holds the event, normally a thread</source>
        <translation>Der Datenstrom, der das Ereignis enthält, meist ein Thread</translation>
    </message>
    <message>
        <source>1 if it goes on after a timer around it stopped</source>
        <translation>1, wenn es nach dem Stopp eines umgebenden Timers weiterläuft</translation>
    </message>
    <message>
        <source>1 if its stop is not in the file</source>
        <translation>1, wenn sein Stopp nicht in der Datei steht</translation>
    </message>
    <message>
        <source>It is a TuningFork trace of version %1; only version 1 can be read.</source>
        <translation>Dies ist ein TuningFork-Trace der Version %1; lesbar ist nur Version 1.</translation>
    </message>
    <message>
        <source>The tick frequency is missing, so a tick was taken to be a nanosecond.</source>
        <translation>Die Tickfrequenz fehlt, daher gilt ein Tick als eine Nanosekunde.</translation>
    </message>
    <message>
        <source>A chunk is damaged or truncated; it and the rest were left out.</source>
        <translation>Ein Chunk ist beschädigt oder abgeschnitten; er und der Rest wurden ausgelassen.</translation>
    </message>
    <message>
        <source>A chunk of events is damaged or repeated, and was left out.</source>
        <translation>Ein Chunk mit Ereignissen ist beschädigt oder doppelt und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>There is a gap: chunks of a feedlet are missing, with their events.</source>
        <translation>Es gibt eine Lücke: Chunks eines Feedlets fehlen samt ihren Ereignissen.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit, which is %1 for a file of its size. If that is right, unpack it first.</source>
        <translation>Entpackt überschreitet die Datei die Grenze, die für ihre Größe bei %1 liegt. Wenn das stimmt, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>It is an encrypted archive. Unpack it first.</source>
        <translation>Dies ist ein verschlüsseltes Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Innermost frame</source>
        <translation>Innerster Frame</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>What sets it apart</source>
        <translation>Was ihn auszeichnet</translation>
    </message>
    <message>
        <source>Of this frame</source>
        <translation>Im Frame</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>with stacks</source>
        <translation>mit Stacks</translation>
    </message>
    <message>
        <source>Event type</source>
        <translation>Ereignistyp</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Eigen</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The weight of the stacks in which it has a frame with no name</source>
        <translation>Das Gewicht der Stacks, in denen es einen Frame ohne Namen hat</translation>
    </message>
    <message>
        <source>Memory start</source>
        <translation>Speicheranfang</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speicherende</translation>
    </message>
    <message>
        <source>File offset</source>
        <translation>Datei-Offset</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Build id</source>
        <translation>Build-ID</translation>
    </message>
    <message>
        <source>the first of %L1 mappings</source>
        <translation>das erste von %L1 Mappings</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Mapping</translation>
    </message>
    <message>
        <source>Package or file</source>
        <translation>Paket oder Datei</translation>
    </message>
    <message>
        <source>(no line)</source>
        <translation>(keine Zeile)</translation>
    </message>
    <message>
        <source>(beyond the end of the file)</source>
        <translation>(hinter dem Dateiende)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>%1 share</source>
        <translation>%1-Anteil</translation>
    </message>
    <message>
        <source>%1 before</source>
        <translation>%1 vorher</translation>
    </message>
    <message>
        <source>%1 after</source>
        <translation>%1 nachher</translation>
    </message>
    <message>
        <source>%1 change</source>
        <translation>%1 Δ</translation>
    </message>
    <message>
        <source>%1 ratio</source>
        <translation>%1 ×</translation>
    </message>
    <message>
        <source>A stack is deeper than the limit of %1 frames.</source>
        <translation>Ein Stack ist tiefer als die Grenze von %1 Frames.</translation>
    </message>
    <message>
        <source>Its references expand to more than the limit of %1 frames or values for each byte.</source>
        <translation>Die Verweise ergeben mehr als die Grenze von %1 Frames oder Werten je Byte.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>for ever</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>An event type has more than the limit of %1 attributes.</source>
        <translation>Ein Ereignistyp überschreitet die Grenze von %1 Attributen.</translation>
    </message>
    <message>
        <source>The file that the event was read from</source>
        <translation>Die Datei, aus der das Ereignis gelesen wurde</translation>
    </message>
    <message>
        <source>(%1 times, first at %2)</source>
        <translation>(%1-mal, zuerst bei %2)</translation>
    </message>
    <message>
        <source>(%1 times)</source>
        <translation>(%1-mal)</translation>
    </message>
    <message>
        <source>(at %1)</source>
        <translation>(bei %1)</translation>
    </message>
    <message>
        <source>More was skipped, for other reasons.</source>
        <translation>Weiteres wurde aus anderen Gründen übersprungen.</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The weights of “%1” were rounded to %2 decimals, so that they add up within 64 bits.</source>
        <translation>Die Gewichte von „%1“ wurden auf %2 Nachkommastellen gerundet, damit ihre Summe in 64 Bit passt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>System name</source>
        <translation>Systemname</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Hottest line</source>
        <translation>Heißeste Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Bytecode index</source>
        <translation>Bytecode-Index</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>%L1 others</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>“%1” holds text, so the value needs double quotes.</source>
        <translation>„%1“ enthält Text, daher braucht der Wert doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>“%1” is either true or false.</source>
        <translation>„%1“ ist entweder true oder false.</translation>
    </message>
    <message>
        <source>“%1” holds numbers, so compare it with a number.</source>
        <translation>„%1“ enthält Zahlen; vergleichen Sie es mit einer Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not measured in “%2”.</source>
        <translation>„%1“ wird nicht in „%2“ gemessen.</translation>
    </message>
    <message>
        <source>%1 has no attribute “%2”. %3</source>
        <translation>%1 hat kein Attribut „%2“. %3</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>Erzeugt von</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Distinct stacks</source>
        <translation>Verschiedene Stacks</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>native</source>
        <translation>nativ</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>interpreted</source>
        <translation>interpretiert</translation>
    </message>
    <message>
        <source>JIT-compiled</source>
        <translation>JIT-kompiliert</translation>
    </message>
    <message>
        <source>inlined</source>
        <translation>inline</translation>
    </message>
    <message>
        <source>managed</source>
        <translation>verwaltet</translation>
    </message>
    <message>
        <source>unspecified</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Expected “and”, “or” or the end here.</source>
        <translation>Hier wird „and“, „or“ oder das Ende erwartet.</translation>
    </message>
    <message>
        <source>The closing %1 is missing.</source>
        <translation>Das schließende %1 fehlt.</translation>
    </message>
    <message>
        <source>Expected “%1” here.</source>
        <translation>Hier wird „%1“ erwartet.</translation>
    </message>
    <message>
        <source>The filter is nested beyond the limit of %1.</source>
        <translation>Der Filter ist tiefer als die Grenze von %1 verschachtelt.</translation>
    </message>
    <message>
        <source>Expected the name of an attribute here.</source>
        <translation>Hier wird der Name eines Attributs erwartet.</translation>
    </message>
    <message>
        <source>Expected =, !=, &lt;, &lt;=, &gt;, &gt;=, ~ or “in” here.</source>
        <translation>Hier wird =, !=, &lt;, &lt;=, &gt;, &gt;=, ~ oder „in“ erwartet.</translation>
    </message>
    <message>
        <source>Expected a value here: &quot;text&quot; in double quotes, a number, true or false.</source>
        <translation>Hier wird ein Wert erwartet: &quot;Text&quot; in doppelten Anführungszeichen, eine Zahl, true oder false.</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1</source>
        <translation>Der reguläre Ausdruck ist ungültig: %1</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>There are: %1</source>
        <translation>Es gibt: %1</translation>
    </message>
    <message>
        <source>The profile has no events of this type.</source>
        <translation>Das Profil hat keine Ereignisse dieses Typs.</translation>
    </message>
    <message>
        <source>No event is left after: %1</source>
        <translation>Kein Ereignis bleibt übrig nach: %1</translation>
    </message>
    <message>
        <source>The selected events weigh nothing by “%1”.</source>
        <translation>Die gewählten Ereignisse haben nach „%1“ kein Gewicht.</translation>
    </message>
    <message>
        <source>Events with no time fall outside every time range: %L1 of this type.</source>
        <translation>Ereignisse ohne Zeit liegen außerhalb jedes Zeitbereichs: %L1 dieses Typs.</translation>
    </message>
    <message>
        <source>No event has a value for “%1”. %2</source>
        <translation>Kein Ereignis hat einen Wert für „%1“. %2</translation>
    </message>
    <message>
        <source>In the baseline: %1</source>
        <translation>In der Referenz: %1</translation>
    </message>
    <message>
        <source>a count</source>
        <translation>eine Anzahl</translation>
    </message>
    <message>
        <source>%1 cannot be compared with the baseline&apos;s %2, because their units differ.</source>
        <translation>%1 lässt sich nicht mit %2 der Referenz vergleichen, da die Einheiten verschieden sind.</translation>
    </message>
    <message>
        <source>The weights of “%1” add up to more than the limit of 2^63. Choose another measure, or filter.</source>
        <translation>Die Summe der Gewichte von „%1“ überschreitet die Grenze von 2^63. Wählen Sie eine andere Messgröße oder filtern Sie.</translation>
    </message>
    <message>
        <source>The profile has no events.</source>
        <translation>Das Profil hat keine Ereignisse.</translation>
    </message>
    <message>
        <source>There is no event type “%1”. %2</source>
        <translation>Es gibt keinen Ereignistyp „%1“. %2</translation>
    </message>
    <message>
        <source>%1 has no measure “%2”. %3</source>
        <translation>%1 hat keine Messgröße „%2“. %3</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 transforms.</source>
        <translation>Die Grenze von %1 Transformationen ist überschritten.</translation>
    </message>
    <message>
        <source>focus on %1</source>
        <translation>Fokus auf %1</translation>
    </message>
    <message>
        <source>drop %1</source>
        <translation>%1 verwerfen</translation>
    </message>
    <message>
        <source>root at %1</source>
        <translation>Wurzel bei %1</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>collapse recursion</source>
        <translation>Rekursion zusammenfassen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 holds too many files, so only a part of it was searched for symbols.</source>
        <translation>%1 enthält zu viele Dateien, daher wurde nur ein Teil nach Symbolen durchsucht.</translation>
    </message>
    <message>
        <source>%1 was not used for symbols, as it is another build: the profile&apos;s has the id %2.</source>
        <translation>%1 wurde nicht für Symbole verwendet, da es ein anderer Build ist: Der des Profils hat die ID %2.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>From %1 in %2</source>
        <translation>Aus %1 in %2</translation>
    </message>
    <message>
        <source>This copy of Emberglass was built without libdw, so it cannot read symbols.</source>
        <translation>Dieses Emberglass wurde ohne libdw gebaut und kann daher keine Symbole lesen.</translation>
    </message>
    <message>
        <source>Filters and transforms</source>
        <translation>Filter und Transformationen</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Entfernen: %1</translation>
    </message>
    <message>
        <source>%1, %2 of all</source>
        <translation>%1, %2 von allem</translation>
    </message>
    <message>
        <source>with hidden frames</source>
        <translation>mit ausgeblendeten Frames</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>Anteile</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>Breiten</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>End comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Filter events</source>
        <translation>Ereignisse filtern</translation>
    </message>
    <message>
        <source>Filter events, as in: %1</source>
        <translation>Ereignisse filtern, etwa: %1</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>How many events were recorded</source>
        <translation>Wie viele Ereignisse aufgezeichnet wurden</translation>
    </message>
    <message>
        <source>Search frames</source>
        <translation>Frames suchen</translation>
    </message>
    <message>
        <source>Search with a regular expression</source>
        <translation>Mit einem regulären Ausdruck suchen</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>kein Treffer</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Flame-Graph</translation>
    </message>
    <message>
        <source>Frames too thin to draw</source>
        <translation>Frames, die zum Zeichnen zu schmal sind</translation>
    </message>
    <message>
        <source>Double-click to magnify them.</source>
        <translation>Ein Doppelklick vergrößert sie.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Drag over bars to keep their range</source>
        <translation>Über Balken ziehen, um ihren Bereich zu behalten</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>logarithmisch</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>%1 of it in the selected function</source>
        <translation>%1 davon in der gewählten Funktion</translation>
    </message>
    <message>
        <source>drag to choose a time range</source>
        <translation>ziehen, um einen Zeitbereich zu wählen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Search values</source>
        <translation>Werte suchen</translation>
    </message>
    <message>
        <source>Click a value to keep it. Ctrl+click keeps it too, and Shift+click leaves it out.</source>
        <translation>Ein Klick behält einen Wert. Strg+Klick nimmt ihn hinzu, Umschalt+Klick schließt ihn aus.</translation>
    </message>
    <message>
        <source>Keep only this value</source>
        <translation>Nur diesen Wert behalten</translation>
    </message>
    <message>
        <source>Keep this value too</source>
        <translation>Auch diesen Wert behalten</translation>
    </message>
    <message>
        <source>Leave this value out</source>
        <translation>Diesen Wert ausschließen</translation>
    </message>
    <message>
        <source>Group by this attribute</source>
        <translation>Nach diesem Attribut gruppieren</translation>
    </message>
    <message>
        <source>Clear the filter on this attribute</source>
        <translation>Filter auf dieses Attribut entfernen</translation>
    </message>
    <message>
        <source>There are too many values to list. Drag a range on the histogram.</source>
        <translation>Es sind zu viele Werte für eine Liste. Ziehen Sie im Histogramm einen Bereich auf.</translation>
    </message>
    <message>
        <source>These events have no attributes.</source>
        <translation>Diese Ereignisse haben keine Attribute.</translation>
    </message>
    <message>
        <source>Callers</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>Callees</source>
        <translation>Aufgerufene</translation>
    </message>
    <message>
        <source>Double-click a frame to go to its function.</source>
        <translation>Ein Doppelklick auf einen Frame führt zu seiner Funktion.</translation>
    </message>
    <message>
        <source>Select a frame to see who calls it.</source>
        <translation>Wählen Sie einen Frame, um seine Aufrufer zu sehen.</translation>
    </message>
    <message>
        <source>Select a frame to see what it calls.</source>
        <translation>Wählen Sie einen Frame, um zu sehen, was er aufruft.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Select a frame to see its details.</source>
        <translation>Wählen Sie einen Frame, um seine Details zu sehen.</translation>
    </message>
    <message>
        <source>Click a row to keep only the events with that value.</source>
        <translation>Ein Klick auf eine Zeile behält nur die Ereignisse mit diesem Wert.</translation>
    </message>
    <message>
        <source>No attribute value sets this frame apart from the rest of the view.</source>
        <translation>Kein Attributwert unterscheidet diesen Frame vom Rest der Ansicht.</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stack</translation>
    </message>
    <message>
        <source>Select an event to see its stack.</source>
        <translation>Wählen Sie ein Ereignis, um seinen Stack zu sehen.</translation>
    </message>
    <message>
        <source>Events in the view: %1</source>
        <translation>Ereignisse in der Ansicht: %1</translation>
    </message>
    <message>
        <source>Events through %1: %2</source>
        <translation>Ereignisse durch %1: %2</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Search functions</source>
        <translation>Funktionen suchen</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokussieren</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Search mappings and their functions</source>
        <translation>Mappings und ihre Funktionen suchen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Event types</source>
        <translation>Ereignistypen</translation>
    </message>
    <message>
        <source>Double-click an event type to show it.</source>
        <translation>Ein Doppelklick auf einen Ereignistyp zeigt ihn an.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Zoom into the time range</source>
        <translation>Auf den Zeitbereich zoomen</translation>
    </message>
    <message>
        <source>Show all the time</source>
        <translation>Die ganze Zeit zeigen</translation>
    </message>
    <message>
        <source>Clear the time range</source>
        <translation>Zeitbereich aufheben</translation>
    </message>
    <message>
        <source>Split into lanes</source>
        <translation>In Spuren aufteilen</translation>
    </message>
    <message>
        <source>One lane</source>
        <translation>Eine Spur</translation>
    </message>
    <message>
        <source>Expand the hot path</source>
        <translation>Heißen Pfad aufklappen</translation>
    </message>
    <message>
        <source>Collapse all</source>
        <translation>Alle zuklappen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 was not found</source>
        <translation>%1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The profile does not name the file</source>
        <translation>Das Profil nennt die Datei nicht</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Hotter line</source>
        <translation>Heißere Zeile</translation>
    </message>
    <message>
        <source>Next hottest line</source>
        <translation>Nächstheiße Zeile</translation>
    </message>
    <message>
        <source>Select a frame to see its source.</source>
        <translation>Wählen Sie einen Frame, um seinen Quelltext zu sehen.</translation>
    </message>
    <message>
        <source>The view has no file or line for this frame.</source>
        <translation>Die Ansicht hat für diesen Frame weder Datei noch Zeile.</translation>
    </message>
    <message>
        <source>%1 grew by %2, which is more than %3 of the baseline&apos;s total.</source>
        <translation>%1 ist um %2 gewachsen, also um mehr als %3 der Summe der Referenz.</translation>
    </message>
    <message>
        <source>Lists what grew and shrank most, or draws it.</source>
        <translation>Listet oder zeichnet, was am stärksten gewachsen und geschrumpft ist.</translation>
    </message>
    <message>
        <source>Name two profiles: the one before, and the one after.</source>
        <translation>Geben Sie zwei Profile an: das frühere und das spätere.</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output.</source>
        <translation>Die zu schreibende Datei, oder - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>Name the file to write with -o, or give -o - for standard output.</source>
        <translation>Geben Sie mit -o die Zieldatei an, oder -o - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>Writes the view as a picture or as a profile.</source>
        <translation>Schreibt die Ansicht als Bild oder als Profil.</translation>
    </message>
    <message>
        <source>Describes a profile: its format, event types, measures, attributes, mappings and notices.</source>
        <translation>Beschreibt ein Profil: Format, Ereignistypen, Messgrößen, Attribute, Mappings und Hinweise.</translation>
    </message>
    <message>
        <source>Write JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 erwartet eines von: %2.</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3.</source>
        <translation>%1 erwartet eine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>--%1 takes a time with its unit, such as 1.5s or 200ms.</source>
        <translation>--%1 erwartet eine Zeit mit Einheit, etwa 1.5s oder 200ms.</translation>
    </message>
    <message>
        <source>--%1from must be before --%1to.</source>
        <translation>--%1from muss vor --%1to liegen.</translation>
    </message>
    <message>
        <source>A folder with binaries or debug files, or one such file.</source>
        <translation>Ein Ordner mit Binär- oder Debugdateien, oder eine solche Datei.</translation>
    </message>
    <message>
        <source>The event type. By default, the one that people look at first.</source>
        <translation>Der Ereignistyp. Standardmäßig der, den man meist zuerst ansieht.</translation>
    </message>
    <message>
        <source>What to add up. By default, the type&apos;s natural weight.</source>
        <translation>Was summiert wird. Standardmäßig das natürliche Gewicht des Typs.</translation>
    </message>
    <message>
        <source>Keep the events that pass a filter, such as &apos;size &gt; 1MiB&apos;.</source>
        <translation>Die Ereignisse behalten, die einen Filter erfüllen, etwa &apos;size &gt; 1MiB&apos;.</translation>
    </message>
    <message>
        <source>Keep the events from this time on, such as 1.5s.</source>
        <translation>Die Ereignisse ab dieser Zeit behalten, etwa 1.5s.</translation>
    </message>
    <message>
        <source>Keep the events before this time.</source>
        <translation>Die Ereignisse vor dieser Zeit behalten.</translation>
    </message>
    <message>
        <source>Keep the stacks with a matching frame.</source>
        <translation>Die Stacks mit einem passenden Frame behalten.</translation>
    </message>
    <message>
        <source>Leave out the stacks with a matching frame.</source>
        <translation>Die Stacks mit einem passenden Frame verwerfen.</translation>
    </message>
    <message>
        <source>Start stacks at their outermost match, and leave out the rest.</source>
        <translation>Stacks am äußersten Treffer beginnen lassen und die übrigen verwerfen.</translation>
    </message>
    <message>
        <source>Remove matching frames; their weight goes to the caller.</source>
        <translation>Passende Frames entfernen; ihr Gewicht geht an den Aufrufer.</translation>
    </message>
    <message>
        <source>As --focus, by the name of the library or package.</source>
        <translation>Wie --focus, nach dem Namen der Bibliothek oder des Pakets.</translation>
    </message>
    <message>
        <source>As --hide, by the name of the library or package.</source>
        <translation>Wie --hide, nach dem Namen der Bibliothek oder des Pakets.</translation>
    </message>
    <message>
        <source>Make one frame of a run of one function.</source>
        <translation>Aufeinanderfolgende Frames derselben Funktion zu einem zusammenfassen.</translation>
    </message>
    <message>
        <source>Make the leaves the roots.</source>
        <translation>Die Blätter zu Wurzeln machen.</translation>
    </message>
    <message>
        <source>Add a root frame for an attribute&apos;s value. May be repeated.</source>
        <translation>Einen Wurzel-Frame für den Wert eines Attributs hinzufügen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Compare with this profile. May be repeated.</source>
        <translation>Mit diesem Profil vergleichen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The baseline&apos;s event type, if it is another.</source>
        <translation>Der Ereignistyp der Referenz, falls er abweicht.</translation>
    </message>
    <message>
        <source>The baseline&apos;s measure, if it is another.</source>
        <translation>Die Messgröße der Referenz, falls sie abweicht.</translation>
    </message>
    <message>
        <source>The baseline&apos;s filter, in place of --where.</source>
        <translation>Der Filter der Referenz, anstelle von --where.</translation>
    </message>
    <message>
        <source>The start of the baseline&apos;s time range.</source>
        <translation>Der Beginn des Zeitbereichs der Referenz.</translation>
    </message>
    <message>
        <source>The end of the baseline&apos;s time range.</source>
        <translation>Das Ende des Zeitbereichs der Referenz.</translation>
    </message>
    <message>
        <source>Compare shares rather than weights.</source>
        <translation>Anteile statt Gewichte vergleichen.</translation>
    </message>
    <message>
        <source>Zoom to a frame, given by its path from the root: &apos;main;run&apos;.</source>
        <translation>Auf einen Frame zoomen, angegeben als Pfad ab der Wurzel: &apos;main;run&apos;.</translation>
    </message>
    <message>
        <source>Light up the matching frames.</source>
        <translation>Die passenden Frames hervorheben.</translation>
    </message>
    <message>
        <source>Put the root at the top.</source>
        <translation>Die Wurzel oben anordnen.</translation>
    </message>
    <message>
        <source>Export a picture with a dark background.</source>
        <translation>Ein Bild mit dunklem Hintergrund exportieren.</translation>
    </message>
    <message>
        <source>The width of an exported picture.</source>
        <translation>Die Breite eines exportierten Bildes.</translation>
    </message>
    <message>
        <source>The thinnest box that an SVG holds.</source>
        <translation>Der schmalste Kasten, den ein SVG enthält.</translation>
    </message>
    <message>
        <source>The title of an exported picture.</source>
        <translation>Der Titel eines exportierten Bildes.</translation>
    </message>
    <message>
        <source>A folder or jar with source files.</source>
        <translation>Ein Ordner oder JAR mit Quelldateien.</translation>
    </message>
    <message>
        <source>--symbols: %1 does not exist.</source>
        <translation>--symbols: %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>%1 Try “%2 --help”.</source>
        <translation>%1 Siehe „%2 --help“.</translation>
    </message>
    <message>
        <source>Name a profile to read, or - for standard input.</source>
        <translation>Geben Sie ein Profil an, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>--zoom: there is no “%1” under “%2”.</source>
        <translation>--zoom: Unter „%2“ gibt es kein „%1“.</translation>
    </message>
    <message>
        <source>Lists the functions by their self weight.</source>
        <translation>Listet die Funktionen nach ihrem Eigengewicht.</translation>
    </message>
    <message>
        <source>Folders with binaries and debug files, one on each line:</source>
        <translation>Ordner mit Binär- und Debugdateien, einer pro Zeile:</translation>
    </message>
    <message>
        <source>Folders and jars with source files, one on each line:</source>
        <translation>Ordner und JARs mit Quelldateien, je eine Zeile:</translation>
    </message>
    <message>
        <source>Editor, with %f for the file and %l for the line:</source>
        <translation>Editor, mit %f für die Datei und %l für die Zeile:</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Walk the frames</source>
        <translation>Zwischen Frames wechseln</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Zoom to this frame</source>
        <translation>Auf diesen Frame zoomen</translation>
    </message>
    <message>
        <source>Enter, or a double click</source>
        <translation>Eingabetaste oder Doppelklick</translation>
    </message>
    <message>
        <source>Magnify</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>+ and -, or Ctrl and the wheel</source>
        <translation>+ und -, oder Strg und Mausrad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag, or Shift and the wheel</source>
        <translation>Ziehen, oder Umschalt und Mausrad</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Move the time range</source>
        <translation>Zeitbereich verschieben</translation>
    </message>
    <message>
        <source>Resize the time range</source>
        <translation>Länge des Zeitbereichs ändern</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Umschalt und Pfeiltasten</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About Emberglass</source>
        <translation>Über Emberglass</translation>
    </message>
    <message>
        <source>A flame-graph viewer, under the MIT licence. It is built with Qt %1.</source>
        <translation>Ein Flame-Graph-Betrachter unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Several files, or a folder, merge into one profile.</source>
        <translation>Mehrere Dateien oder ein Ordner werden zu einem Profil vereint.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>It becomes the baseline of the open profile.</source>
        <translation>Wird zur Referenz des geöffneten Profils.</translation>
    </message>
    <message>
        <source>Symbols and sources</source>
        <translation>Symbole und Quellen</translation>
    </message>
    <message>
        <source>Binaries, debug files, source folders and jars.</source>
        <translation>Binärdateien, Debugdateien, Quellordner und JARs.</translation>
    </message>
    <message>
        <source>Shows profiles as flame graphs. With no subcommand, it opens the window.</source>
        <translation>Zeigt Profile als Flame-Graphs. Ohne Unterbefehl öffnet sich das Fenster.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Reload whenever the files change.</source>
        <translation>Neu laden, sobald sich die Dateien ändern.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands info, top, export and diff need none.</source>
        <translation>Es gibt kein Display für das Fenster. Die Unterbefehle info, top, export und diff brauchen keines.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search this system</source>
        <translation>Dieses System durchsuchen</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Notices: %L1</source>
        <translation>Hinweise: %L1</translation>
    </message>
    <message>
        <source>Names found: %L1.</source>
        <translation>Gefundene Namen: %L1.</translation>
    </message>
    <message>
        <source>Addresses without a name: %L1. Their binaries or debug files can name them.</source>
        <translation>Adressen ohne Namen: %L1. Ihre Binär- oder Debugdateien können die Namen liefern.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>The editor “%1” could not be started. Check it in the settings.</source>
        <translation>Der Editor „%1“ ließ sich nicht starten. Prüfen Sie ihn in den Einstellungen.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Try a sample recording</source>
        <translation>Beispielaufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>Follo&amp;w changes</source>
        <translation>Änderungen &amp;verfolgen</translation>
    </message>
    <message>
        <source>Add s&amp;ymbols and sources…</source>
        <translation>S&amp;ymbole und Quellen hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;table as CSV…</source>
        <translation>&amp;Tabelle als CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the &amp;name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Copy the &amp;stack</source>
        <translation>&amp;Stack kopieren</translation>
    </message>
    <message>
        <source>Copy the p&amp;icture</source>
        <translation>&amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Copy as co&amp;mmand</source>
        <translation>&amp;Als Befehl kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste a profile</source>
        <translation>Profil &amp;einfügen</translation>
    </message>
    <message>
        <source>Fi&amp;lter events</source>
        <translation>Ereignisse fi&amp;ltern</translation>
    </message>
    <message>
        <source>Search &amp;frames</source>
        <translation>&amp;Frames suchen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>Unlock the layout</source>
        <translation>Layout entsperren</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>F&amp;rame</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Compare with a &amp;file…</source>
        <translation>Mit einer &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>Choose the baseline</source>
        <translation>Referenz wählen</translation>
    </message>
    <message>
        <source>&amp;Pin this view as the baseline</source>
        <translation>Diese Ansicht als &amp;Referenz festhalten</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Click into the table to export first.</source>
        <translation>Klicken Sie zuerst in die Tabelle, die exportiert werden soll.</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Öffne %1…</translation>
    </message>
    <message>
        <source>%1 is a program. Open a profile of it first, and then add it to give names to the addresses.</source>
        <translation>%1 ist ein Programm. Öffnen Sie zuerst ein Profil davon und fügen Sie es dann hinzu, um die Adressen zu benennen.</translation>
    </message>
    <message>
        <source>Looking for symbols…</source>
        <translation>Suche Symbole…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>This profile did not come from a file, so no command can open it.</source>
        <translation>Dieses Profil stammt nicht aus einer Datei, daher kann kein Befehl es öffnen.</translation>
    </message>
    <message>
        <source>this library or package</source>
        <translation>Bibliothek oder Paket</translation>
    </message>
    <message>
        <source>Focus on this function</source>
        <translation>Auf diese Funktion fokussieren</translation>
    </message>
    <message>
        <source>Drop its stacks</source>
        <translation>Ihre Stacks verwerfen</translation>
    </message>
    <message>
        <source>Root here</source>
        <translation>Als Wurzel setzen</translation>
    </message>
    <message>
        <source>Hide this function</source>
        <translation>Diese Funktion ausblenden</translation>
    </message>
    <message>
        <source>Focus on %1</source>
        <translation>Auf %1 fokussieren</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Collapse recursion</source>
        <translation>Rekursion zusammenfassen</translation>
    </message>
    <message>
        <source>&amp;Group by</source>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Inverted</source>
        <translation>&amp;Invertiert</translation>
    </message>
    <message>
        <source>I&amp;cicle</source>
        <translation>I&amp;cicle</translation>
    </message>
    <message>
        <source>Show the runtime&apos;s &amp;hidden frames</source>
        <translation>Ausgeblendete Frames der &amp;Laufzeit zeigen</translation>
    </message>
    <message>
        <source>Bo&amp;xes</source>
        <translation>&amp;Kästen</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>By package or mapping</source>
        <translation>Nach Paket oder Mapping</translation>
    </message>
    <message>
        <source>By kind of frame</source>
        <translation>Nach Art des Frames</translation>
    </message>
    <message>
        <source>Warm, by name</source>
        <translation>Warm, nach Name</translation>
    </message>
    <message>
        <source>Clear &amp;all filters and transforms</source>
        <translation>&amp;Alle Filter und Transformationen entfernen</translation>
    </message>
    <message>
        <source>Drop a profile here</source>
        <translation>Profil hier ablegen</translation>
    </message>
    <message>
        <source>Plain or packed; one file, many, or a folder. You can paste folded stacks too.</source>
        <translation>Gepackt oder nicht; eine Datei, viele oder ein Ordner. Folded Stacks lassen sich auch einfügen.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Callers and callees</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Aufrufbaum</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>Bottom-up</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>%1, embedded in the profile</source>
        <translation>%1, im Profil eingebettet</translation>
    </message>
    <message>
        <source>The recorded JDK is unknown, so lines may differ: %1 in %2</source>
        <translation>Das aufgezeichnete JDK ist unbekannt, Zeilen können abweichen: %1 in %2</translation>
    </message>
    <message>
        <source>Show the first</source>
        <translation>Den ersten zeigen</translation>
    </message>
    <message>
        <source>Show all events</source>
        <translation>Alle Ereignisse zeigen</translation>
    </message>
    <message>
        <source>--with-private keeps them.</source>
        <translation>--with-private behält sie.</translation>
    </message>
    <message>
        <source>Also export command lines, environment variables, user names and the inputs&apos; folders.</source>
        <translation>Auch Befehlszeilen, Umgebungsvariablen, Benutzernamen und die Ordner der Eingaben exportieren.</translation>
    </message>
    <message>
        <source>Export &amp;private attributes too</source>
        <translation>Auch &amp;private Attribute exportieren</translation>
    </message>
    <message>
        <source>Show names as they were &amp;recorded</source>
        <translation>Namen wie auf&amp;gezeichnet zeigen</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>The folders of the input files were left out.</source>
        <translation>Die Ordner der Eingabedateien wurden weggelassen.</translation>
    </message>
    <message>
        <source>Left out as private: %1.</source>
        <translation>Als privat weggelassen: %1.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>after</source>
        <translation>nachher</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>%L1 → %L2 samples</source>
        <translation>%L1 → %L2 Samples</translation>
    </message>
    <message>
        <source>1 sample</source>
        <translation>1 Sample</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 Samples</translation>
    </message>
    <message>
        <source>It is from Austin&apos;s full mode, with three numbers on a line. Record without -f, or with -m for memory.</source>
        <translation>Die Datei stammt aus dem vollen Modus von Austin, mit drei Zahlen je Zeile. Zeichnen Sie ohne -f auf, oder mit -m für Speicher.</translation>
    </message>
    <message>
        <source>The bytes that the sample stands for</source>
        <translation>Die Bytes, für die das Sample steht</translation>
    </message>
    <message>
        <source>A thread&apos;s first sample holds all that it allocated before the recording. The type “allocations” leaves that out.</source>
        <translation>Das erste Sample eines Threads enthält alles, was er vor der Aufzeichnung alloziert hat. Der Typ „allocations“ lässt das weg.</translation>
    </message>
    <message>
        <source>These are a few sampled objects that were still alive, each with only its own size. They show where to look, and not how much is retained.</source>
        <translation>Dies sind wenige gesampelte Objekte, die noch lebten, jedes nur mit seiner eigenen Größe. Sie zeigen, wo man suchen muss, nicht wie viel gehalten wird.</translation>
    </message>
    <message>
        <source>Only events that took at least %1 were recorded.</source>
        <translation>Nur Ereignisse von mindestens %1 wurden aufgezeichnet.</translation>
    </message>
    <message>
        <source>Waits of less than %1 were sampled, so most of those are missing.</source>
        <translation>Wartezeiten unter %1 wurden gesampelt, die meisten davon fehlen also.</translation>
    </message>
    <message>
        <source>The recorder was throttled to %1. It kept %L2 events and may have dropped any number, so counts and sums can be too low.</source>
        <translation>Der Rekorder war auf %1 gedrosselt. Er hat %L2 Ereignisse behalten und kann beliebig viele verworfen haben; Anzahlen und Summen können zu niedrig sein.</translation>
    </message>
    <message>
        <source>The JVM counted at least %L1.</source>
        <translation>Die JVM hat mindestens %L1 gezählt.</translation>
    </message>
    <message>
        <source>The recorder&apos;s buffers were full, and it lost %1 of events.</source>
        <translation>Die Puffer des Rekorders waren voll, und er hat %1 an Ereignissen verloren.</translation>
    </message>
    <message>
        <source>The duration, less that of the traced methods that it called</source>
        <translation>Die Dauer, abzüglich der von ihr aufgerufenen verfolgten Methoden</translation>
    </message>
    <message>
        <source>These are samples of “%1”, not of CPU time.</source>
        <translation>Dies sind Samples von „%1“, nicht von CPU-Zeit.</translation>
    </message>
    <message>
        <source>CPU samples (STATE_DEFAULT) and wall-clock samples are mixed here. The type “cpu” has the former alone.</source>
        <translation>CPU-Samples (STATE_DEFAULT) und Wall-Clock-Samples sind hier gemischt. Der Typ „cpu“ enthält nur Erstere.</translation>
    </message>
    <message>
        <source>The JDK&apos;s sampler sees only Java code, and only a few threads at each tick, so the time is a lower bound. Native code and the garbage collector are missing.</source>
        <translation>Der Sampler des JDK sieht nur Java-Code und je Takt nur wenige Threads, die Zeit ist also eine Untergrenze. Nativer Code und der Garbage Collector fehlen.</translation>
    </message>
    <message>
        <source>Only some threads are sampled at each tick, so the time is a lower bound.</source>
        <translation>Je Takt werden nur einige Threads gesampelt, die Zeit ist also eine Untergrenze.</translation>
    </message>
    <message>
        <source>The file has more such events, in other types: %1.</source>
        <translation>Die Datei hat weitere solche Ereignisse in anderen Typen: %1.</translation>
    </message>
    <message>
        <source>One thread in native code is sampled at each tick, whether it runs or waits. These are not samples of CPU time.</source>
        <translation>Je Takt wird ein Thread in nativem Code gesampelt, ob er läuft oder wartet. Dies sind keine Samples von CPU-Zeit.</translation>
    </message>
    <message>
        <source>The eBPF profiler records a random part of the waits, and does not say how large. Shares are meaningful, and totals are too low.</source>
        <translation>Der eBPF-Profiler zeichnet einen zufälligen Teil der Wartezeiten auf und sagt nicht, wie groß er ist. Anteile sind aussagekräftig, Summen zu niedrig.</translation>
    </message>
    <message>
        <source>The recorder lost events: %L1 lost, %L2 kept.</source>
        <translation>Der Rekorder hat Ereignisse verloren: %L1 verloren, %L2 behalten.</translation>
    </message>
    <message>
        <source>Go counts waits since the process started, and only if they have ended. Its mutex profile shows where the lock was released; its block profile, where the wait was.</source>
        <translation>Go zählt Wartezeiten seit dem Start des Prozesses, und nur beendete. Sein Mutex-Profil zeigt, wo die Sperre freigegeben wurde, sein Block-Profil, wo gewartet wurde.</translation>
    </message>
    <message>
        <source>Time that threads spent off the processor, in those waits that were sampled</source>
        <translation>Zeit, die Threads in den gesampelten Wartezeiten nicht auf dem Prozessor waren</translation>
    </message>
    <message>
        <source>Objects allocated</source>
        <translation>Allozierte Objekte</translation>
    </message>
    <message>
        <source>Memory allocated</source>
        <translation>Allozierter Speicher</translation>
    </message>
    <message>
        <source>Waits for a lock or a channel</source>
        <translation>Wartevorgänge auf eine Sperre oder einen Kanal</translation>
    </message>
    <message>
        <source>Time spent waiting</source>
        <translation>Mit Warten verbrachte Zeit</translation>
    </message>
    <message>
        <source>Threads created</source>
        <translation>Erzeugte Threads</translation>
    </message>
    <message>
        <source>%1, since the process started</source>
        <translation>%1, seit dem Start des Prozesses</translation>
    </message>
    <message>
        <source>%1: the change over the profile&apos;s duration</source>
        <translation>%1: die Änderung über die Dauer des Profils</translation>
    </message>
    <message>
        <source>This run made a NaN or an infinity; its debug mode does not tell which.</source>
        <translation>Dieser Lauf hat ein NaN oder einen unendlichen Wert erzeugt; sein Debug-Modus sagt nicht, welches.</translation>
    </message>
    <message>
        <source>This run made a NaN.</source>
        <translation>Dieser Lauf hat ein NaN erzeugt.</translation>
    </message>
    <message>
        <source>Show the first NaN</source>
        <translation>Das erste NaN zeigen</translation>
    </message>
    <message>
        <source>This run made an infinity.</source>
        <translation>Dieser Lauf hat einen unendlichen Wert erzeugt.</translation>
    </message>
    <message>
        <source>Show the first infinity</source>
        <translation>Den ersten unendlichen Wert zeigen</translation>
    </message>
    <message>
        <source>1 on the earliest event of its run that has a NaN, else 0</source>
        <translation>1 beim frühesten Ereignis seines Laufs mit einem NaN, sonst 0</translation>
    </message>
    <message>
        <source>1 on the earliest event of its run that has an infinity, else 0</source>
        <translation>1 beim frühesten Ereignis seines Laufs mit einem unendlichen Wert, sonst 0</translation>
    </message>
    <message>
        <source>An estimate: the samples times their period</source>
        <translation>Eine Schätzung: die Samples mal ihre Periode</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Samples of the code that was running on a processor</source>
        <translation>Samples des Codes, der auf einem Prozessor lief</translation>
    </message>
    <message>
        <source>Memory that was allocated, whether or not it was freed later</source>
        <translation>Allozierter Speicher, ob später freigegeben oder nicht</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>Gehalten</translation>
    </message>
    <message>
        <source>Memory that was allocated and not yet freed</source>
        <translation>Allozierter und noch nicht freigegebener Speicher</translation>
    </message>
    <message>
        <source>The retained bytes that the event stands for</source>
        <translation>Die gehaltenen Bytes, für die das Ereignis steht</translation>
    </message>
    <message>
        <source>Recorded name</source>
        <translation>Aufgezeichneter Name</translation>
    </message>
    <message>
        <source>Nothing in this view comes from %1: there is no “%2” by “%3” there.</source>
        <translation>Nichts in dieser Ansicht stammt aus %1: Dort gibt es kein „%2“ nach „%3“.</translation>
    </message>
    <message>
        <source>Snapshots do not add up, so this is the latest of each process: %L1 of %L2. A time range chooses an earlier one.</source>
        <translation>Snapshots addieren sich nicht, daher ist dies der letzte jedes Prozesses: %L1 von %L2. Ein Zeitbereich wählt einen früheren.</translation>
    </message>
    <message>
        <source>The snapshots of %1 are not shown.</source>
        <translation>Die Snapshots aus %1 werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>The recorder lost events of this type (%1), so the weights are too low.</source>
        <translation>Der Rekorder hat Ereignisse dieses Typs verloren (%1), die Gewichte sind also zu niedrig.</translation>
    </message>
    <message>
        <source>These events are the sums of whole profiles. A profile counts in full if it starts in the time range.</source>
        <translation>Diese Ereignisse sind die Summen ganzer Profile. Ein Profil zählt voll, wenn es im Zeitbereich beginnt.</translation>
    </message>
    <message>
        <source>“%1” is a level, which does not add up over time. This is its latest reading.</source>
        <translation>„%1“ ist ein Pegel, der sich über die Zeit nicht addiert. Dies ist sein letzter Messwert.</translation>
    </message>
    <message>
        <source>“%1” is a level. The export holds every reading, and their sum means nothing.</source>
        <translation>„%1“ ist ein Pegel. Der Export enthält jeden Messwert, und ihre Summe bedeutet nichts.</translation>
    </message>
    <message>
        <source>These samples were taken at different periods. The measure “time” allows for that.</source>
        <translation>Diese Samples wurden mit verschiedenen Perioden genommen. Die Messgröße „time“ berücksichtigt das.</translation>
    </message>
    <message>
        <source>%L1 lost, %L2 kept</source>
        <translation>%L1 verloren, %L2 behalten</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>%1 The first is in %2, where %3 = 1.</source>
        <translation>%1 Das erste ist in %2, wo %3 = 1 gilt.</translation>
    </message>
    <message>
        <source>%1, snapshot</source>
        <translation>%1, Snapshot</translation>
    </message>
    <message>
        <source>%1, level</source>
        <translation>%1, Pegel</translation>
    </message>
    <message>
        <source>%1, private</source>
        <translation>%1, privat</translation>
    </message>
    <message>
        <source>The latest snapshot holds none of the selected events.</source>
        <translation>Der letzte Snapshot enthält keines der gewählten Ereignisse.</translation>
    </message>
    <message>
        <source>%1 and the baseline&apos;s %2 measure different things. To compare them all the same, name the baseline&apos;s type or measure.</source>
        <translation>%1 und %2 der Referenz messen Verschiedenes. Um sie dennoch zu vergleichen, nennen Sie den Typ oder die Messgröße der Referenz.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2</source>
        <translation>%1 ist größer als die Grenze von %2</translation>
    </message>
    <message>
        <source>The profile names %1, which may not be source code</source>
        <translation>Das Profil nennt %1, was vielleicht kein Quelltext ist</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>Trotzdem zeigen</translation>
    </message>
    <message>
        <source>The function&apos;s files</source>
        <translation>Die Dateien der Funktion</translation>
    </message>
    <message>
        <source>Whose weights the lines show</source>
        <translation>Wessen Gewichte die Zeilen zeigen</translation>
    </message>
    <message>
        <source>Weights of this function</source>
        <translation>Gewichte dieser Funktion</translation>
    </message>
    <message>
        <source>Weights of the whole file</source>
        <translation>Gewichte der ganzen Datei</translation>
    </message>
    <message>
        <source>By default it follows the extension.</source>
        <translation>Standardmäßig richtet es sich nach der Dateiendung.</translation>
    </message>
    <message>
        <source>How to write the list.</source>
        <translation>Wie die Liste geschrieben wird.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert …</translation>
    </message>
    <message>
        <source>OpenTelemetry profiles</source>
        <translation>OpenTelemetry-Profile</translation>
    </message>
    <message>
        <source>Java Flight Recordings</source>
        <translation>Java Flight Recordings</translation>
    </message>
    <message>
        <source>TensorFlow debug data</source>
        <translation>TensorFlow-Debugdaten</translation>
    </message>
    <message>
        <source>folded stacks</source>
        <translation>Folded Stacks</translation>
    </message>
    <message>
        <source>TuningFork traces</source>
        <translation>TuningFork-Traces</translation>
    </message>
    <message>
        <source>Emberglass reads %1. Most other profilers can export pprof or folded stacks.</source>
        <translation>Emberglass liest %1. Die meisten anderen Profiler können pprof oder Folded Stacks exportieren.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>The runtime&apos;s own frames. By default pictures and tables hide them.</source>
        <translation>Die eigenen Frames der Laufzeitumgebung. Bilder und Tabellen verbergen sie standardmäßig.</translation>
    </message>
    <message>
        <source>The names of functions. By default pictures and tables have readable ones.</source>
        <translation>Die Namen der Funktionen. Bilder und Tabellen haben standardmäßig lesbare.</translation>
    </message>
    <message>
        <source>What a box stands for.</source>
        <translation>Wofür ein Kasten steht.</translation>
    </message>
    <message>
        <source>What a comparison&apos;s widths come from.</source>
        <translation>Woher die Breiten eines Vergleichs stammen.</translation>
    </message>
    <message>
        <source>What colours go by.</source>
        <translation>Wonach sich die Farben richten.</translation>
    </message>
    <message>
        <source>How many numbers end a line of folded stacks.</source>
        <translation>Wie viele Zahlen eine Zeile Folded Stacks beenden.</translation>
    </message>
    <message>
        <source>Exit with 3 if the total or a function clearly grew by more than this percentage of the baseline&apos;s total.</source>
        <translation>Mit 3 enden, wenn die Summe oder eine Funktion deutlich um mehr als diesen Prozentsatz der Summe der Referenz gewachsen ist.</translation>
    </message>
    <message>
        <source>text, csv, json or markdown; with -o, a format of export.</source>
        <translation>text, csv, json oder markdown; mit -o ein Exportformat.</translation>
    </message>
    <message>
        <source>How many functions to list; 0 for all. By default 20 as text, 10 as Markdown, and else all.</source>
        <translation>Anzahl der Funktionen; 0 für alle. Standardmäßig 20 als Text, 10 als Markdown, sonst alle.</translation>
    </message>
    <message>
        <source>Copy as Mar&amp;kdown</source>
        <translation>Als Mar&amp;kdown kopieren</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>Summary as Markdown</source>
        <translation>Zusammenfassung als Markdown</translation>
    </message>
    <message>
        <source>%1 of both sides</source>
        <translation>%1 beider Seiten</translation>
    </message>
    <message>
        <source>%1 of the total</source>
        <translation>%1 der Summe</translation>
    </message>
    <message>
        <source>no match; .* takes it as a regular expression</source>
        <translation>kein Treffer; .* liest es als regulären Ausdruck</translation>
    </message>
    <message>
        <source>no match in this file; less than %1</source>
        <translation>kein Treffer in dieser Datei; weniger als %1</translation>
    </message>
    <message>
        <source>About this picture</source>
        <translation>Über dieses Bild</translation>
    </message>
    <message>
        <source>Frames too thin to draw: %1 of the width</source>
        <translation>Frames, die zum Zeichnen zu schmal sind: %1 der Breite</translation>
    </message>
    <message>
        <source>Click a box to zoom. Or use the arrow keys and Enter; Esc zooms out, and / searches.</source>
        <translation>Ein Klick auf einen Kasten zoomt. Oder Pfeiltasten und Eingabe; Esc zoomt heraus, und / sucht.</translation>
    </message>
    <message>
        <source>A box is as wide as its weights before and after together.</source>
        <translation>Ein Kasten ist so breit wie seine Gewichte vorher und nachher zusammen.</translation>
    </message>
    <message>
        <source>A box is as wide as its weight after.</source>
        <translation>Ein Kasten ist so breit wie sein Gewicht nachher.</translation>
    </message>
    <message>
        <source>A box is as wide as its weight before.</source>
        <translation>Ein Kasten ist so breit wie sein Gewicht vorher.</translation>
    </message>
    <message>
        <source>What changed most: %1.</source>
        <translation>Am meisten geändert: %1.</translation>
    </message>
    <message>
        <source>Orange grew, and blue shrank.</source>
        <translation>Orange ist gewachsen, Blau geschrumpft.</translation>
    </message>
    <message>
        <source>This picture leaves out the top %L1 rows, whose frames are few and thin.</source>
        <translation>Dieses Bild lässt die obersten %L1 Zeilen weg, deren Frames wenige und schmal sind.</translation>
    </message>
    <message>
        <source>Open this file in a browser to zoom by a click, and to search.</source>
        <translation>Öffnen Sie diese Datei in einem Browser, um per Klick zu zoomen und zu suchen.</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>CPU samples</source>
        <translation>CPU-Samples</translation>
    </message>
    <message>
        <source>CPU cycles</source>
        <translation>CPU-Zyklen</translation>
    </message>
    <message>
        <source>Wall-clock time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Wall-clock samples</source>
        <translation>Echtzeit-Samples</translation>
    </message>
    <message>
        <source>Waiting time</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Allocated memory</source>
        <translation>Angeforderter Speicher</translation>
    </message>
    <message>
        <source>Retained memory</source>
        <translation>Gehaltener Speicher</translation>
    </message>
    <message>
        <source>%1: %2 at the latest reading.</source>
        <translation>%1: %2 bei der letzten Messung.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1: %2, against %3: %4.</source>
        <translation>%1: %2, gegenüber %3: %4.</translation>
    </message>
    <message>
        <source>%1 stayed at %2.</source>
        <translation>%1: unverändert %2.</translation>
    </message>
    <message>
        <source>%1 went from nothing to %2.</source>
        <translation>%1: von nichts auf %2.</translation>
    </message>
    <message>
        <source>%1 rose by %2, from %3 to %4.</source>
        <translation>%1: Anstieg um %2, von %3 auf %4.</translation>
    </message>
    <message>
        <source>%1 fell by %2, from %3 to %4.</source>
        <translation>%1: Rückgang um %2, von %3 auf %4.</translation>
    </message>
    <message>
        <source>The stacks were reshaped: %1.</source>
        <translation>Die Stacks wurden umgeformt: %1.</translation>
    </message>
    <message>
        <source>They are grouped by %1.</source>
        <translation>Sie sind nach %1 gruppiert.</translation>
    </message>
    <message>
        <source>Each frame is a line.</source>
        <translation>Jeder Frame ist eine Zeile.</translation>
    </message>
    <message>
        <source>Each frame is a file.</source>
        <translation>Jeder Frame ist eine Datei.</translation>
    </message>
    <message>
        <source>Each frame is a mapping.</source>
        <translation>Jeder Frame ist ein Mapping.</translation>
    </message>
    <message>
        <source>Each frame is a module.</source>
        <translation>Jeder Frame ist ein Modul.</translation>
    </message>
    <message>
        <source>The stacks are inverted: each starts at its innermost frame.</source>
        <translation>Die Stacks sind umgekehrt: Jeder beginnt bei seinem innersten Frame.</translation>
    </message>
    <message>
        <source>The picture is zoomed to %1.</source>
        <translation>Das Bild ist auf %1 gezoomt.</translation>
    </message>
    <message>
        <source>may be noise</source>
        <translation>kann Rauschen sein</translation>
    </message>
    <message>
        <source>Number of samples</source>
        <translation>Anzahl der Samples</translation>
    </message>
    <message>
        <source>Number of events</source>
        <translation>Anzahl der Ereignisse</translation>
    </message>
    <message>
        <source>Total weight</source>
        <translation>Gesamtgewicht</translation>
    </message>
    <message>
        <source>Level of “%1”</source>
        <translation>Stand von „%1“</translation>
    </message>
    <message>
        <source>Sum of “%1”</source>
        <translation>Summe von „%1“</translation>
    </message>
    <message>
        <source>That is estimated from %1.</source>
        <translation>Das ist geschätzt aus %1.</translation>
    </message>
    <message>
        <source>What follows compares shares of those totals.</source>
        <translation>Das Folgende vergleicht Anteile an diesen Summen.</translation>
    </message>
    <message>
        <source>Sampling noise could explain this change of the total.</source>
        <translation>Das Rauschen des Samplings könnte diese Änderung der Summe erklären.</translation>
    </message>
    <message>
        <source>recorded %1</source>
        <translation>aufgezeichnet %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Events: %1.</source>
        <translation>Ereignisse: %1.</translation>
    </message>
    <message>
        <source>Only events count where %1.</source>
        <translation>Es zählen nur Ereignisse mit %1.</translation>
    </message>
    <message>
        <source>The time range is %1.</source>
        <translation>Der Zeitbereich ist %1.</translation>
    </message>
    <message>
        <source>“%1” matches %2 of both sides together.</source>
        <translation>„%1“ trifft %2 beider Seiten zusammen.</translation>
    </message>
    <message>
        <source>“%1” matches %2 of the total before.</source>
        <translation>„%1“ trifft %2 der Summe vorher.</translation>
    </message>
    <message>
        <source>“%1” matches %2 of the total.</source>
        <translation>„%1“ trifft %2 der Summe.</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (war %2)</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>No function changed by more than sampling noise explains.</source>
        <translation>Keine Funktion hat sich stärker geändert, als das Rauschen des Samplings erklärt.</translation>
    </message>
    <message>
        <source>There are too few samples to tell a growth of %1 from noise. With these, it takes about %2.</source>
        <translation>Es gibt zu wenige Samples, um ein Wachstum von %1 vom Rauschen zu unterscheiden. Mit diesen braucht es etwa %2.</translation>
    </message>
    <message>
        <source>A function grew by more than %1, but there are too few samples to tell that from noise.</source>
        <translation>Eine Funktion ist um mehr als %1 gewachsen, aber es gibt zu wenige Samples, um das vom Rauschen zu unterscheiden.</translation>
    </message>
    <message>
        <source>The self weight of %1</source>
        <translation>Das Eigengewicht von %1</translation>
    </message>
    <message>
        <source>The total</source>
        <translation>Die Summe</translation>
    </message>
    <message>
        <source>too thin to draw</source>
        <translation>zu schmal zum Zeichnen</translation>
    </message>
    <message>
        <source>same, or noise</source>
        <translation>gleich, oder Rauschen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Growth cannot be judged, because nothing is left of the profile before.</source>
        <translation>Das Wachstum lässt sich nicht beurteilen, weil vom Profil vorher nichts übrig ist.</translation>
    </message>
    <message>
        <source>Growth cannot be judged, because nothing is left of the profile after.</source>
        <translation>Das Wachstum lässt sich nicht beurteilen, weil vom Profil nachher nichts übrig ist.</translation>
    </message>
    <message>
        <source>Growth cannot be judged, because the two sides measure different things.</source>
        <translation>Das Wachstum lässt sich nicht beurteilen, weil die beiden Seiten Verschiedenes messen.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>This view is pinned as the baseline. Now change the filter, the time range or the type.</source>
        <translation>Diese Ansicht ist als Referenz angeheftet. Ändern Sie nun den Filter, den Zeitbereich oder den Typ.</translation>
    </message>
    <message>
        <source>bars: after · line: before</source>
        <translation>Balken: nachher · Linie: vorher</translation>
    </message>
    <message>
        <source>Each change is charged to the last of your own functions on its stacks. Click one to go there.</source>
        <translation>Jede Änderung wird der letzten Ihrer eigenen Funktionen auf ihren Stacks zugerechnet. Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>A flame chart needs single events with times, and this view has none.</source>
        <translation>Ein Flame Chart braucht einzelne Ereignisse mit Zeiten, und diese Ansicht hat keine.</translation>
    </message>
    <message>
        <source>The stacks of the thread “%1” in time order, %2.</source>
        <translation>Die Stacks des Threads „%1“ in zeitlicher Folge, %2.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%L1 threads</source>
        <translation>%L1 Threads</translation>
    </message>
    <message>
        <source>Stall of %1 at %2</source>
        <translation>Stillstand von %1 bei %2</translation>
    </message>
    <message>
        <source>GC pauses</source>
        <translation>GC-Pausen</translation>
    </message>
    <message>
        <source>Heap in use</source>
        <translation>Belegter Heap</translation>
    </message>
    <message>
        <source>CPU load, user</source>
        <translation>CPU-Last, Nutzer</translation>
    </message>
    <message>
        <source>CPU load, machine</source>
        <translation>CPU-Last, Rechner</translation>
    </message>
    <message>
        <source>What keeps it alive</source>
        <translation>Was es am Leben hält</translation>
    </message>
    <message>
        <source>The references that lead from it towards a GC root</source>
        <translation>Die Referenzen, die von ihm zu einer GC-Wurzel führen</translation>
    </message>
    <message>
        <source>What the thread was doing</source>
        <translation>Was der Thread tat</translation>
    </message>
    <message>
        <source>Whether the thread was waiting for work</source>
        <translation>Ob der Thread auf Arbeit wartete</translation>
    </message>
    <message>
        <source>The class of what the thread waited for</source>
        <translation>Die Klasse dessen, worauf der Thread wartete</translation>
    </message>
    <message>
        <source>Time by the clock</source>
        <translation>Zeit nach der Uhr</translation>
    </message>
    <message>
        <source>Running and native time are estimated from samples. Waits that were too short to be recorded, or had not ended when the recording did, are missing.</source>
        <translation>Laufzeit und native Zeit sind aus Samples geschätzt. Es fehlen Wartezeiten, die zum Aufzeichnen zu kurz waren oder am Ende der Aufzeichnung noch andauerten.</translation>
    </message>
    <message>
        <source>Top cause</source>
        <translation>Hauptursache</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Of the %1 that the thread was in</source>
        <translation>Vom %1, in dem der Thread war</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Where the threads&apos; time went, running and waiting</source>
        <translation>Wohin die Zeit der Threads ging, laufend und wartend</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Blocked on a lock</source>
        <translation>An einer Sperre blockiert</translation>
    </message>
    <message>
        <source>Parked or waiting</source>
        <translation>Geparkt oder wartend</translation>
    </message>
    <message>
        <source>Sleeping</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>In input or output</source>
        <translation>In Ein- oder Ausgabe</translation>
    </message>
    <message>
        <source>In native code</source>
        <translation>In nativem Code</translation>
    </message>
    <message>
        <source>Off the CPU</source>
        <translation>Nicht auf der CPU</translation>
    </message>
    <message>
        <source>Export a flame chart: the heaviest thread&apos;s stacks in time order.</source>
        <translation>Ein Flame Chart exportieren: die Stacks des schwersten Threads in zeitlicher Folge.</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Flame chart</source>
        <translation>Flame Chart</translation>
    </message>
    <message>
        <source>Show less time</source>
        <translation>Weniger Zeit zeigen</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>Mehr Zeit zeigen</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>This view needs single events with times.</source>
        <translation>Diese Ansicht braucht einzelne Ereignisse mit Zeiten.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>This thread during this event</source>
        <translation>Dieser Thread während dieses Ereignisses</translation>
    </message>
    <message>
        <source>Click a finding to see it.</source>
        <translation>Ein Klick auf einen Befund zeigt ihn.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>The strongest cell has %1 in %2. Drag to choose a time range.</source>
        <translation>Die stärkste Zelle hat %1 in %2. Ziehen wählt einen Zeitbereich.</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>The time is that in which it was not idle. Click to open a pool, or to keep one thread.</source>
        <translation>Die Zeit ist die, in der er nicht untätig war. Ein Klick öffnet einen Pool oder behält einen Thread.</translation>
    </message>
    <message>
        <source>Drag to keep some threads and a time range.</source>
        <translation>Ziehen behält einige Threads und einen Zeitbereich.</translation>
    </message>
    <message>
        <source>ends at %1</source>
        <translation>endet um %1</translation>
    </message>
    <message>
        <source>Show what each thread did when, and tracks such as the heap.</source>
        <translation>Zeigt, was jeder Thread wann tat, und Spuren wie den Heap.</translation>
    </message>
    <message>
        <source>up to %1 in %2</source>
        <translation>bis zu %1 in %2</translation>
    </message>
    <message>
        <source>No function&apos;s own work changed, though its name or its callers may have.</source>
        <translation>Die eigene Arbeit keiner Funktion hat sich geändert, womöglich aber ihr Name oder ihre Aufrufer.</translation>
    </message>
    <message>
        <source>%1 gained a share of %2, which is more than %3.</source>
        <translation>%1 hat einen Anteil von %2 hinzugewonnen, also mehr als %3.</translation>
    </message>
</context>
</TS>
