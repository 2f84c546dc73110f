#pragma once

#include "session/request.h"

class QCommandLineParser;

namespace emberglass {

/// Which options a command takes. Each scope includes those before it.
enum class OptionScope { Inputs, View, Exports };

/// A row of the one table from which come the parsing of options, the help (and so the shell's completion), the View
/// menu and "Copy as command".
struct ViewOption {
    struct Choice {
        const char* word;
        QString menuText = {};
    };

    QString name;
    QString valueName = {}; ///< Empty for a switch.
    QString help = {};
    OptionScope scope = OptionScope::View;
    std::vector<Choice> choices = {}; ///< The default first.

    /// Puts the option, which the user gave, into the request. Throws a UsageError.
    std::function<void(const QCommandLineParser&, const ViewOption&, Request&)> read = {};
    /// A value for each use of the option that the request calls for. That of a switch is not written.
    std::function<QStringList(const Request&)> write = {};
    /// In place of those two: transforms keep their order across options.
    std::optional<Transform::Kind> transform = {};

    // For a switch or a choice that is part of the view. It is 0 or 1, or a position among the choices.
    std::function<int(const View&)> get = {};
    std::function<void(View&, int)> set = {};
    QString menuText = {}; ///< Empty if the View menu does not have it.
    QKeyCombination shortcut = {};

    [[nodiscard]] QStringList words() const;
};

/// In the order of the help.
[[nodiscard]] const std::vector<ViewOption>& viewOptions();
/// There must be one of that name.
[[nodiscard]] const ViewOption& viewOption(const QString& name);

} // namespace emberglass
