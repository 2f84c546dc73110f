#include "query/pathsort.h"

#include <QTest>

#include <random>
#include <set>

using namespace emberglass;

class SortedPathsTest : public QObject {
    Q_OBJECT

    using Labelling = std::vector<LabelId>;

    /// Each branches off an earlier one, so many share a long start, are the start of another, or are equal.
    static std::vector<Labelling> randomPaths(size_t count)
    {
        std::mt19937 random(1);
        std::vector<Labelling> paths;
        while (paths.size() < count) {
            Labelling path = paths.empty() ? Labelling() : paths[random() % paths.size()];
            path.resize(path.size() - std::min<size_t>(path.size(), random() % 6));
            std::generate_n(std::back_inserter(path), random() % 12, [&] { return LabelId(random() % 3); });
            paths.push_back(std::move(path));
        }
        return paths;
    }

private Q_SLOTS:
    void agreesWithAPlainSort_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {0, 1, 2, 17, 300, 2049, 11'000})
            QTest::addRow("%d", count) << count;
    }

    void agreesWithAPlainSort()
    {
        QFETCH(const int, count);
        const std::vector<Labelling> paths = randomPaths(count);
        const auto isKept = [&](size_t item) { return item % 7 != 6 && !paths[item].empty(); };
        const auto sorted = sortPaths(paths.size(), {}, [&](size_t item, Buffer<LabelId>& path) {
            path.assign(paths[item].begin(), paths[item].end());
            return item % 7 != 6;
        });

        std::set<Labelling> distinct;
        PathReader read(*sorted);
        for (size_t item = 0; item < paths.size(); ++item) {
            const uint32_t row = sorted->rowOfItem()[item];
            QCOMPARE(row != SortedPaths::noRow, isKept(item));
            QVERIFY(!isKept(item) || std::ranges::equal(read(row), paths[item]));
            if (isKept(item))
                distinct.insert(paths[item]);
        }
        const std::vector<Labelling> rows(distinct.begin(), distinct.end());
        QCOMPARE(sorted->rows().size(), rows.size());
        for (uint32_t row = 0; row < rows.size(); ++row) {
            QVERIFY(std::ranges::equal(read(row), rows[row]));
            const auto depth = uint32_t(1 + row % rows[row].size());
            Labelling start(rows[row].begin(), rows[row].begin() + depth);
            QCOMPARE(sorted->labelAt(row, depth), start.back());
            QCOMPARE(sorted->beginOfNode(row, depth), uint32_t(std::ranges::lower_bound(rows, start) - rows.begin()));
            ++start.back();
            QCOMPARE(sorted->endOfNode(row, depth), uint32_t(std::ranges::lower_bound(rows, start) - rows.begin()));
        }
    }
};

QTEST_GUILESS_MAIN(SortedPathsTest)
#include "tst_sortedpaths.moc"
