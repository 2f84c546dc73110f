#include "formats/common/wire.h"
#include "formats/exercise.h"
#include "formats/reading.h"

#include <random>

namespace emberglass::testing {

class DamageTest : public QObject {
    Q_OBJECT

    /// Null if it is refused.
    static ProfilePtr tryToLoad(const Blob& bytes)
    {
        try {
            return load(bytes);
        } catch (const Error&) {
            return {};
        }
    }

    static Blob damaged(Blob bytes, std::mt19937& dice)
    {
        const size_t at = dice() % bytes.size();
        const size_t length = std::min<size_t>(1 + dice() % 8, bytes.size() - at);
        switch (dice() % 5) {
        case 0: bytes[at] = char(bytes[at] ^ 1 << dice() % 8); return bytes;
        case 1: return bytes.replace(at, length, length, '\0');
        case 2: return bytes.replace(at, length, length, '\xff');
        case 3: return bytes.erase(at, length);
        default: return bytes.insert(at, bytes.substr(at, 1 + dice() % 200));
        }
    }

    static void addSamples()
    {
        QTest::addColumn<Blob>("bytes");
        QTest::addColumn<bool>("isBinary");
        for (const Sample& sample : allSamples())
            QTest::newRow(sample.name.c_str()) << sample.bytes << sample.isBinary;
    }

    /// A cut between two protobuf fields, or two TuningFork chunks, leaves what a writer could have written.
    static bool endsBetweenRecords(const Blob& bytes, size_t length)
    {
        const std::string_view kept = std::string_view(bytes).substr(0, length);
        return wire::glimpse(kept, false) || bytes.substr(length).starts_with("\xde\xad\xbe\xef\xca\xfe\xba\xbe")
            || (bytes.starts_with('{') && bytes.substr(length) == "\n");
    }

private Q_SLOTS:
    void aCutFileIsNeverPassedOffAsWhole_data() { addSamples(); }

    void aCutFileIsNeverPassedOffAsWhole()
    {
        QFETCH(Blob, bytes);
        QFETCH(bool, isBinary);
        QVERIFY(tryToLoad(bytes));
        constexpr size_t mostCuts = 10'000;
        for (size_t length = 0; length < bytes.size(); length += 1 + bytes.size() / mostCuts) {
            const ProfilePtr profile = tryToLoad(bytes.substr(0, length));
            if (profile && isBinary && !endsBetweenRecords(bytes, length))
                QVERIFY2(noticesOf(profile).contains("truncated"), qPrintable(QString("cut at %1").arg(length)));
        }
    }

    void damageGivesAPictureOrARefusal_data() { addSamples(); }

    void damageGivesAPictureOrARefusal()
    {
        QFETCH(Blob, bytes);
        std::mt19937 dice(bytes.size());
        exercise(load(bytes), 0);
        for (int round = 0; round < 150; ++round) {
            const Blob input = damaged(damaged(bytes, dice), dice);
            if (const ProfilePtr profile = tryToLoad(input))
                exercise(profile, dice());
            else
                QVERIFY(!refusalOf(input).contains("memory"));
        }
    }
};

SUITE("damage", DamageTest)

} // namespace emberglass::testing

#include "tst_damage.moc"
