#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace emberglass::tensorflow {

/// What the debugger recorded of an event's tensors. Each number is `unknown` where the mode or dtype cannot tell.
struct Health {
    static constexpr int64_t unknown = -1;

    int64_t elementCount = unknown;
    int64_t nanCount = unknown;
    int64_t infCount = unknown;
    int64_t hasNanOrInf = unknown;

    /// Takes in another tensor of the same event.
    void add(const Health& other);
    bool operator==(const Health&) const = default;
};

/// What a dump marks the first event of, in each run.
struct Ailment {
    const char* key;
    int64_t Health::* count;
};
constexpr std::array ailments = {Ailment{"first_nan_or_inf", &Health::hasNanOrInf},
                                 Ailment{"first_nan", &Health::nanCount}, Ailment{"first_inf", &Health::infCount}};

/// Reads encoded TensorProtos. It is reused, so that its list is allocated once.
class TensorInspector {
public:
    /// `mode` is the record's tensor_debug_mode. Throws wire::Malformed.
    [[nodiscard]] Health inspect(std::string_view tensor, uint64_t mode);

private:
    std::vector<uint64_t> m_listedBits;
};

} // namespace emberglass::tensorflow
