#include "base/error.h"
#include "items/models.h"
#include "query/plainprofile.h"
#include "session/session.h"
#include "support/suite.h"

#include <QSignalSpy>

#include <latch>

namespace emberglass::testing {

class SessionTest : public QObject {
    Q_OBJECT

    static Document document(int64_t factor = 1, const std::string& unit = {})
    {
        return {plain::profileOf({{{{"a"}}, factor, "one", 1}, {{{"b"}}, 2 * factor, "two", 2}}, unit)};
    }

    static QString stacksIn(const Session& session)
    {
        finishJobs();
        return plain::linesOf(*session.result()->tree()).join('|');
    }

private Q_SLOTS:
    void aJobDeliversOnlyItsNewestRequest()
    {
        std::latch release(1);
        QStringList delivered;
        const auto deliver = [&](const QString& text) { delivered << text; };
        const auto slowly = [&](const std::stop_token&) {
            release.wait();
            return QString("slow");
        };
        Job job;
        job.start(slowly, deliver, deliver);
        std::make_unique<Job>()->start(slowly, deliver, deliver);
        job.start([](const std::stop_token&) { return QString("newest"); }, deliver, deliver);
        const bool overtook = QTest::qWaitFor([&] { return !job.isRunning(); }, 60000);
        release.count_down();
        finishJobs();
        QVERIFY(overtook);
        QCOMPARE(delivered, QStringList{"newest"});
        job.start([](const std::stop_token&) -> QString { throw std::bad_alloc(); }, deliver, deliver);
        finishJobs();
        QCOMPARE(delivered.back(), "There is not enough memory.");
    }

    void onlyTheNewestViewIsAnswered()
    {
        Session session;
        session.open(document());
        const QSignalSpy results(&session, &Session::resultChanged);
        const QSignalSpy failures(&session, &Session::failed);
        for (const char* filter : {"size = 1", "no such filter", "size = 2"})
            session.setFilter(filter);
        QCOMPARE(stacksIn(session), "b 2");
        QCOMPARE(results.size(), 1);
        QCOMPARE(failures.size(), 0);
    }

    void aReadingThatLacksAnAttributeKeepsTheViewAndItsHistory()
    {
        Session session;
        session.open(document());
        session.setFilter("size > 1");
        session.toggleGroup("size");
        session.replaceProfiles({{session.document().profile, plain::profileOf({{{{"c"}}}})}});
        QCOMPARE(stacksIn(session), "");
        session.replaceProfiles({{session.document().profile, document(10).profile}});
        QCOMPARE(stacksIn(session), "size=2;b 20");
        session.goBack();
        QCOMPARE(stacksIn(session), "b 20");
    }

    void theHistoryLetsGoOfOldBaselinesAndAsksForThemAgain()
    {
        Session session;
        session.open(document());
        std::vector<std::weak_ptr<const Profile>> baselines;
        for (int factor = 1; factor <= 5; ++factor) {
            session.compareWith({document(factor).profile, {sourceNamed(QString::number(factor))}});
            baselines.push_back(session.baseline().profile);
            finishJobs();
        }
        QCOMPARE(std::ranges::count_if(baselines, [](const auto& profile) { return !profile.expired(); }), 2);
        connect(
            &session, &Session::baselineNeeded, &session,
            [&](const Sources& sources) {
                session.restoreBaseline(sources, document(sources[0]->name().toInt()).profile);
            },
            Qt::QueuedConnection);
        session.goBack();
        session.goBack();
        QTRY_COMPARE(stacksIn(session), "a 3 1|b 6 2");
    }

    void typingIsOneStepAndANewStepEndsTheWayForward()
    {
        Session session;
        session.open(document());
        session.setFilter("size > 0", Session::Step::Typed);
        session.setFilter("size > 1", Session::Step::Typed);
        session.toggleGroup("thread");
        session.changeView([](View& view) { view.search.text = "b"; }, Session::Step::None);
        QCOMPARE(stacksIn(session), "thread=two;b 2");
        session.goBack();
        QCOMPARE(stacksIn(session), "b 2");
        session.goBack();
        QCOMPARE(stacksIn(session), "a 1|b 2");
        QVERIFY(!session.canGoBack());
        session.goForward();
        session.setFilter("size = 1", Session::Step::Typed);
        QVERIFY(!session.canGoForward());
        session.goBack();
        QCOMPARE(session.view().choice.where, "size > 1");
    }

    void aViewThatFailsIsTakenBack()
    {
        Session session;
        session.open(document(), {.choice = {.where = "size = 2"}});
        finishJobs();
        const QSignalSpy failures(&session, &Session::failed);
        session.toggleGroup("thraed");
        QCOMPARE(stacksIn(session), "b 2");
        VERIFY_HOLDS(failures.at(0).at(0).toString(), "thraed");
        QVERIFY(session.view().shape.groupBy.empty() && !session.canGoBack() && !session.canGoForward());
    }

    void openingKeepsWhatFitsOfAView()
    {
        Session session;
        const QSignalSpy failures(&session, &Session::failed);
        session.open(document(), {.choice = {"wall", "", "size = 2 and pod = 1"}, .icicle = true});
        QCOMPARE(stacksIn(session), "b 2");
        QVERIFY(session.view().icicle);
        QCOMPARE(failures.size(), 1);

        const EventChoice second = {.where = "size = 2"};
        session.open(document(), {.choice = second, .baseline = second}, document(1, "bytes"));
        QCOMPARE(stacksIn(session), "b 2");
        VERIFY_HOLDS(failures.back().at(0).toString(), "units differ");

        session.open(document(std::numeric_limits<int64_t>::max() / 2), {.icicle = true});
        QCOMPARE(stacksIn(session), "a 1|b 1");
        QVERIFY(session.view().icicle);
    }

    void anotherFileIsFilteredAlongButAPinnedViewIsNot()
    {
        Session session;
        session.open(document());
        session.compareWith(document(10));
        session.setFilter("size = 2");
        QCOMPARE(stacksIn(session), "b 20 2");
        session.swapWithBaseline();
        QCOMPARE(stacksIn(session), "b 2 20");
        session.pinAsBaseline();
        session.setFilter("size = 1");
        QCOMPARE(stacksIn(session), "a 10|b 20 0");
        session.endComparison();
        QCOMPARE(stacksIn(session), "a 10");
        session.goBack();
        QCOMPARE(stacksIn(session), "a 10|b 20 0");
    }

    void swappingBeforeTheAnswerSwapsTheNewestView()
    {
        Session session;
        session.open(document(), {.choice = {.where = "size = 1"}, .baseline = EventChoice{.where = "size = 2"}});
        finishJobs();
        session.swapWithBaseline();
        session.swapWithBaseline();
        QCOMPARE(stacksIn(session), "a 1|b 2 0");
        session.compareWith(document(10));
        session.setFilter("size = 2");
        session.swapWithBaseline();
        QCOMPARE(stacksIn(session), "b 2 20");
    }

    void aReplacedProfileKeepsTheViewAndTheHistory()
    {
        Session session;
        session.open(document());
        session.setFilter("size = 2");
        session.select({"b"});
        session.replaceProfiles({{session.document().profile, document(10).profile}});
        QCOMPARE(stacksIn(session), "b 20");
        QCOMPARE(session.selection().name, "b");
        session.goBack();
        QCOMPARE(stacksIn(session), "a 10|b 20");
    }

    void replacementsThatComeFasterThanAnswersCoalesce()
    {
        Session session;
        session.open(document());
        finishJobs();
        const QSignalSpy results(&session, &Session::resultChanged);
        for (int factor = 2; factor <= 50; ++factor)
            session.replaceProfiles({{session.document().profile, document(factor).profile}});
        QCOMPARE(stacksIn(session), "a 50|b 100");
        QCOMPARE(results.size(), 2); // The first is not cancelled, or a steady stream would never be shown.
    }

    void closingLetsGoOfTheProfileAndIgnoresChanges()
    {
        Session session;
        session.open(document());
        const std::weak_ptr<const Profile> profile = session.document().profile;
        finishJobs();
        session.setFilter("size = 2");
        session.close();
        session.setType("sample");
        session.pinAsBaseline();
        session.swapWithBaseline();
        finishJobs();
        QVERIFY(profile.expired() && !session.result() && session.view() == View());
    }
};

SUITE("session", SessionTest)

} // namespace emberglass::testing

#include "tst_session.moc"
