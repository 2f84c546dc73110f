#include "symbols/sourcenames.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace emberglass {

bool isNamedAsSource(const QString& path)
{
    static const QStringList endings
        = QStringLiteral("c h cc cpp cxx c++ hh hpp hxx h++ inl ipp tcc inc cu cuh m mm s asm go rs zig d nim v swift "
                         "java kt kts scala groovy clj cljc cljs cs fs vb py pyx pxd pyi rb php pl pm lua tcl r jl "
                         "js mjs cjs jsx ts mts cts tsx vue svelte dart erl hrl ex exs hs ml mli lisp el scm rkt "
                         "f f77 f90 f95 f03 f08 for adb ads pas pp cob cbl cr y l")
              .split(' ');
    // The C++ library's headers have no ending.
    static const QRegularExpression libraryHeader(QStringLiteral(R"(/include/(c\+\+|Eigen)/(.*/)?\w+\z)"));
    const QFileInfo file(path);
    if (file.fileName().startsWith('.'))
        return false;
    return endings.contains(file.suffix(), Qt::CaseInsensitive)
        || libraryHeader.match(file.absoluteFilePath()).hasMatch();
}

} // namespace emberglass
