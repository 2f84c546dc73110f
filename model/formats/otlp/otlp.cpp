#include "formats/otlp/otlp.h"

#include "base/parallel.h"
#include "formats/common/jsonerrors.h"
#include "formats/otlp/framing.h"
#include "formats/otlp/json.h"
#include "formats/otlp/messagereader.h"
#include "sources/unpack.h"

namespace emberglass {
namespace otlp {
namespace {

/// A message that has been taken from the file.
struct FetchedMessage {
    Extent extent;
    Bytes storage = {};
    std::string_view bytes = {};
    bool isJson = false;
    Detection detection = {}; ///< Of JSON, which is known once it has been rewritten.
    QString damage = {};
};

/// Takes a file's messages a batch at a time, so that its length does not decide the memory needed.
class FileReader {
public:
    FileReader(const Input& input, ReadContext& context)
        : m_input(input)
        , m_context(context)
        , m_unpacked(input.size(), context.options.stop)
        , m_messages(context, m_recording)
    {
    }

    Recording read(Framing framing)
    {
        constexpr size_t bytesInBatch = 4 << 20;
        const std::vector<Extent> extents = findMessages(m_input, framing, m_context.options.stop);
        for (auto next = extents.begin(); next != extents.end();) {
            std::vector<FetchedMessage> batch;
            for (size_t bytes = 0; next != extents.end() && bytes < bytesInBatch; ++next)
                bytes += batch.emplace_back(fetch(*next)).bytes.size() + sizeof(FetchedMessage);
            rewriteJson(batch);
            for (const FetchedMessage& message : batch) {
                readMessage(message);
                m_context.advance(message.extent.size - message.extent.size / 2);
            }
        }
        m_messages.finish();
        if (!m_recording.types.empty())
            return std::move(m_recording);
        if (!m_firstDamage.isEmpty())
            throw Error(m_firstDamage);
        throw Error(m_hasOtherSignal ? Tr::tr("It holds OTLP traces, metrics or logs, but no profiles. Give the "
                                              "Collector's `profiles` pipeline a file exporter.")
                                     : Tr::tr("It is OTLP, but holds no profiles. Check that the profiler ran."));
    }

private:
    FetchedMessage fetch(const Extent& extent)
    {
        FetchedMessage message = {extent};
        if (extent.isCut) {
            message.damage = Tr::tr("the file ends within it");
            return message;
        }
        message.storage.reserve(extent.size + jsonPadding);
        message.bytes = m_input.read(extent.offset, extent.size, message.storage);
        if (isZstd(message.bytes)) {
            try {
                if (!unzstd(message.bytes, m_unpacked))
                    message.damage = Tr::tr("it cannot be unpacked");
            } catch (const FatalError&) {
                throw;
            } catch (const Error&) {
                message.damage = Tr::tr("it cannot be unpacked");
            }
            message.storage = m_unpacked.take();
            message.bytes = viewOf(message.storage);
            m_context.builder.countInput(message.bytes.size());
        }
        message.isJson = message.damage.isEmpty() && (extent.line != 0 || startsAsJson(message.bytes));
        m_context.advance(extent.size / 2);
        return message;
    }

    void rewriteJson(std::vector<FetchedMessage>& batch) const
    {
        if (std::ranges::none_of(batch, &FetchedMessage::isJson))
            return;
        std::vector<JsonTranscoder> transcoders(workerCount());
        parallelFor(batch.size(), m_context.options.stop, [&](size_t index, size_t worker) {
            FetchedMessage& message = batch[index];
            if (!message.isJson)
                return;
            if (message.storage.empty())
                message.storage.assign(message.bytes.begin(), message.bytes.end());
            const size_t size = message.storage.size();
            try {
                message.detection = transcoders[worker].transcode(message.storage, m_context.options.stop);
            } catch (const FatalError&) {
                throw;
            } catch (const Error& failure) {
                message.damage = failure.message();
                if (message.extent.line != 0)
                    message.extent.line += linesBeforeJsonError(viewOf(message.storage).substr(0, size));
            }
            message.bytes = viewOf(message.storage);
        });
    }

    void readMessage(const FetchedMessage& message)
    {
        const QString place = message.extent.place();
        if (!message.damage.isEmpty()) {
            leaveOut(message.damage, place);
        } else if (message.isJson) {
            readProfiles(message.bytes, message.detection, place);
        } else {
            for (const std::string_view part : splitJoinedMessages(message.bytes))
                readBinary(part, atByte(message.extent.offset + (part.data() - message.bytes.data())));
        }
    }

    void readBinary(std::string_view message, const QString& place)
    {
        Detection detection;
        try {
            detection = detect(message);
        } catch (const wire::CutShort&) {
            leaveOut(Tr::tr("it ends within a field"), place);
        } catch (const wire::Malformed&) {
            leaveOut(Tr::tr("it is not well-formed protobuf"), place);
        }
        readProfiles(message, detection, place);
    }

    void readProfiles(std::string_view message, const Detection& detection, const QString& place)
    {
        if (detection.content == Content::ProfilesWithoutTables)
            leaveOut(Tr::tr("its dictionary is missing"), place);
        if (detection.content == Content::OtherSignal) {
            m_hasOtherSignal = true;
            m_recording.notices.add(Tr::tr("A message of traces, metrics or logs was skipped."), place);
        }
        if (detection.content != Content::Profiles)
            return;
        if (detection.isGuess) {
            m_recording.notices.add(
                Tr::tr("A message fits both OTLP 1.9 and 1.10, whose samples differ. It was read as %1.")
                    .arg(toQString(detection.layout.releases)),
                place);
        }
        // Some of the message's events have been kept by now, so damage refuses the file.
        try {
            m_messages.read(message, detection.layout, place);
        } catch (const FatalError&) {
            throw;
        } catch (const Error& failure) {
            throw Error(Tr::tr("%1 (in the OTLP message at %2).").arg(failure.message(), place));
        } catch (const wire::Malformed&) {
            throw Error(damageText(Tr::tr("it is not well-formed protobuf"), place));
        }
    }

    static QString damageText(const QString& reason, const QString& place)
    {
        return Tr::tr("The OTLP message at %1 is damaged or truncated: %2.").arg(place, reason);
    }

    void leaveOut(const QString& reason, const QString& place)
    {
        if (m_firstDamage.isEmpty())
            m_firstDamage = damageText(reason, place);
        m_recording.notices.add(Tr::tr("A damaged or truncated message was left out: %1.").arg(reason), place);
    }

    const Input& m_input;
    ReadContext& m_context;
    UnpackedBytes m_unpacked;
    Recording m_recording = {.origin = {.format = QStringLiteral("OTLP")}};
    MessageReader m_messages;
    QString m_firstDamage;
    bool m_hasOtherSignal = false;
};

} // namespace
} // namespace otlp

bool isOtlp(const Head& head)
{
    return otlp::framingOf(head).has_value();
}

Recording readOtlp(const Input& input, ReadContext& context)
{
    constexpr size_t headSize = 256 << 10;
    Bytes scratch;
    const Head head = {input.read(0, headSize, scratch), input.size()};
    return otlp::FileReader(input, context).read(otlp::framingOf(head).value_or(otlp::Framing::Bare));
}

} // namespace emberglass
