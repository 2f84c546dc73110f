#pragma once

#include "base/job.h"
#include "query/query.h"
#include "sources/source.h"

#include <QObject>

namespace emberglass {

/// A profile, and the sources that it can be read from again. Pasted text and pipes have none.
struct Document {
    ProfilePtr profile;
    Sources sources = {};

    bool operator==(const Document&) const = default;
};

/// What is open, how it is looked at, and what is selected. Every pane reads and changes this one state.
class Session : public QObject {
    Q_OBJECT

public:
    /// What a change means to Back and Forward.
    enum class Step {
        New,
        Typed, ///< A run of these is one step.
        None,
    };

    /// Forgets the history and the selection. If the view does not fit the profile, says so and keeps what does.
    void open(Document document, View view = {}, Document baseline = {});
    /// For each pair, puts the second profile wherever the first is, and keeps every view of the history. A query
    /// that is running ends first, and one more then covers all replacements, so the picture keeps up with any stream.
    void replaceProfiles(const std::vector<std::pair<ProfilePtr, ProfilePtr>>& replacements);
    void close();

    [[nodiscard]] const Document& document() const { return m_history[m_position].document; }
    [[nodiscard]] const Document& baseline() const { return m_history[m_position].baseline; }
    /// The newest view that was asked for. The result may still be that of an earlier one.
    [[nodiscard]] const View& view() const { return m_history[m_position].view; }
    [[nodiscard]] const ResultPtr& result() const { return m_result; }
    [[nodiscard]] bool isBusy() const { return m_query.isRunning(); }

    /// A view that cannot be answered is taken back, with `failed`.
    void setView(View view, Step step = Step::New);
    template <typename Change>
    void changeView(Change&& change, Step step = Step::New)
    {
        View changed = view();
        change(changed);
        setView(std::move(changed), step);
    }
    void setFilter(const QString& filter, Step step = Step::New);
    void setType(const std::string& name);
    /// Shows just these events: with no baseline, zoom, grouping or transform.
    void goTo(const EventChoice& choice);
    void addTransform(const Transform& transform);
    void toggleGroup(const std::string& key);
    void setWantsBothTrees(bool wanted);

    void compareWith(Document baseline);
    /// Makes the present choice of events the baseline of those that follow. It keeps its type.
    void pinAsBaseline();
    void swapWithBaseline();
    void endComparison();
    /// Answers `baselineNeeded`. With no profile, the steps that compared with those sources no longer compare.
    void restoreBaseline(const Sources& sources, const ProfilePtr& profile);

    [[nodiscard]] bool canGoBack() const { return m_position > 0; }
    [[nodiscard]] bool canGoForward() const { return m_position + 1 < m_history.size(); }
    void goBack();
    void goForward();

    [[nodiscard]] const FrameSelection& selection() const { return m_selection; }
    void select(FrameSelection selection);

Q_SIGNALS:
    /// Another profile was opened, or none is open any more.
    void documentChanged();
    void viewChanged();
    void resultChanged();
    void selectionChanged();
    /// `goTo` has chosen events that the user wants to see at once.
    void wentTo();
    /// The history has come back to a baseline that it had let go of.
    void baselineNeeded(const emberglass::Sources& sources);
    void failed(const QString& message);

private:
    struct State {
        View view;
        Document baseline;
        Document document = {}; ///< It differs between states only where the sides were swapped.
        bool operator==(const State&) const = default;
    };

    void push(View view, Document baseline, Step step);
    void push(State state, Step step);
    void releaseBaselines();
    void run();
    [[nodiscard]] State plainerThan(const State& state) const;
    void takeBack(const QString& message);

    std::vector<State> m_history = {State()};
    size_t m_position = 0;
    Step m_lastStep = Step::New;
    std::optional<State> m_answered;
    bool m_wantsBothTrees = false;
    bool m_hasNewerProfile = false; ///< Than the running query has.
    ResultPtr m_result;
    FrameSelection m_selection;
    Job m_query;
};

} // namespace emberglass
