#include "formats/jfr/methodtraces.h"

#include "base/units.h"
#include "formats/common/reader.h"

namespace emberglass::jfr {

void addSelfTimesOfTraces(std::span<ChunkEvents> chunks)
{
    struct Call {
        std::array<int64_t, 3> thread;
        int64_t start;
        int64_t end;
        Cell* self;
    };
    std::vector<Call> calls;
    std::vector<std::pair<EventType*, std::shared_ptr<Values>>> columns;
    for (ChunkEvents& chunk : chunks) {
        EventType* part = chunk.find("jdk.MethodTrace");
        if (!part)
            continue;
        const FieldReader javaThreads(*part, "thread.javaThreadId");
        const FieldReader osThreads(*part, "thread.osThreadId");
        const FieldReader durations(*part, "duration");
        Buffer<Cell>& selves = columns.emplace_back(part, std::make_shared<Values>()).second->cells;
        selves.resize(sizeOf(*part));
        for (size_t row = 0; row < selves.size(); ++row) {
            selves[row] = std::max<int64_t>(0, durations.integer(row).value_or(0));
            const int64_t start = part->blocks[0].timeAt(row);
            const int64_t javaThread = javaThreads.integer(row).value_or(0);
            calls.push_back({{int64_t(chunk.process), javaThread, javaThread ? 0 : osThreads.integer(row).value_or(0)},
                             start,
                             saturated(Int128(start) + selves[row]),
                             &selves[row]});
        }
    }
    std::ranges::sort(calls, {},
                      [](const Call& call) { return std::tuple(call.thread, call.start, -Int128(call.end)); });
    std::vector<const Call*> callers;
    for (const Call& call : calls) {
        while (!callers.empty() && (callers.back()->thread != call.thread || callers.back()->end <= call.start))
            callers.pop_back();
        if (!callers.empty())
            *callers.back()->self
                -= std::min(*callers.back()->self, std::min(call.end, callers.back()->end) - call.start);
        callers.push_back(&call);
    }
    for (const auto& [part, selves] : columns) {
        part->defaultMeasure
            = part->addColumn(measureAttribute("self", units::nanoseconds,
                                               Tr::tr("The duration, less that of the traced methods that it called")),
                              {selves});
    }
}

} // namespace emberglass::jfr
