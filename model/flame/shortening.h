#pragma once

#include <QStringList>

#include <functional>

namespace emberglass {

/// A name, and ever shorter forms of it that keep the function's own name:
/// `std::vector<int>::push_back(int&&)`, `std::vector::push_back`, `vector::push_back`, `push_back`.
[[nodiscard]] QStringList shorterForms(std::string_view name);

/// The longest form that fits, or else the start of the shortest, or nothing.
[[nodiscard]] QString fittingForm(const QStringList& forms, double room,
                                  const std::function<double(const QString&)>& widthOf);

} // namespace emberglass
