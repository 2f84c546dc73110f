#pragma once

#include "profile/profile.h"
#include "query/namesakes.h"
#include "query/view.h"

namespace emberglass {

/// What a view calls functions and lines. Boxes merge by name, so this decides which frames are the same.
class FunctionNames {
public:
    /// The two are one profile unless two are compared. They must outlive this.
    FunctionNames(const Profile& profile, const Profile& baseline, const Shape& shape);

    /// With its module, where another has a function of that name: `init (liba.so)`.
    [[nodiscard]] std::string readable(const CodeTables& code, LocationId location, const Frame& frame) const;
    /// That or the recorded name, as the shape asks.
    [[nodiscard]] std::string function(const CodeTables& code, LocationId location, const Frame& frame) const;
    /// `parse:12` or, where the function has lines in several files, `parse (lexer.h:12)`.
    [[nodiscard]] std::string line(const CodeTables& code, LocationId location, const Frame& frame) const;
    [[nodiscard]] bool comparesRuns() const { return m_comparesRuns; }
    /// Only some formats mark frames as hidden, name binaries, or write Java's packages with dots.
    [[nodiscard]] bool comparesFormats() const { return m_comparesFormats; }

private:
    [[nodiscard]] std::string plain(const CodeTables& code, LocationId location, const Frame& frame,
                                    bool isRecorded) const;
    void survey(size_t side, const CodeTables& code, bool withFiles);
    /// The binary or script that the frame's function belongs to. Empty if its name tells, as in Java and Go.
    [[nodiscard]] std::string_view ownerOf(const CodeTables& code, LocationId location, const Frame& frame) const;

    bool m_usesRecordedNames;
    bool m_comparesRuns;
    bool m_comparesFormats;
    HashMap<std::string_view, std::string_view> m_binaryNames; ///< By path; without their versions.
    Arena<char> m_texts;
    Namesakes m_owners;
    Namesakes m_files;
};

} // namespace emberglass
