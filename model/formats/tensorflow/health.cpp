#include "formats/tensorflow/health.h"

#include "base/decimal.h"
#include "formats/common/wire.h"

#include "proto/tensorflow.h"
#include <algorithm>
#include <bit>
#include <span>

namespace emberglass::tensorflow {
namespace {

using proto::tensorflow::Tensor;

enum DebugMode : uint64_t { CurtHealth = 2, ConciseHealth = 3, FullHealth = 4, Shape = 5, FullTensor = 7 };

/// An IEEE 754 type, and the TensorProto field that lists its values.
struct FloatType {
    uint64_t dtype;
    size_t width;
    uint64_t exponentMask;
    uint32_t listField;
};

constexpr std::array floatTypes = {
    FloatType{1, 4, 0x7F800000, Tensor::floats},
    FloatType{2, 8, 0x7FF0000000000000, Tensor::doubles},
    FloatType{14, 2, 0x7F80, Tensor::halves}, // bfloat16
    FloatType{19, 2, 0x7C00, Tensor::halves},
};

/// The bits of the floating-point values that a tensor spells out. The last one stands for any that follow.
struct StoredFloats {
    const FloatType& type;
    std::string_view content;
    std::span<const uint64_t> listed;

    [[nodiscard]] size_t size() const { return content.empty() ? listed.size() : content.size() / type.width; }
    uint64_t operator[](size_t index) const
    {
        if (content.empty())
            return listed[index];
        const char* at = content.data() + index * type.width;
        return type.width == 8 ? qFromLittleEndian<uint64_t>(at)
            : type.width == 4  ? qFromLittleEndian<uint32_t>(at)
                               : qFromLittleEndian<uint16_t>(at);
    }
};

int64_t elementCountOf(std::string_view shape)
{
    using proto::tensorflow::Dimension;
    int64_t count = 1;
    for (const wire::Field& dimension : wire::Fields(shape)) {
        if (dimension.number != proto::tensorflow::Shape::dimensions)
            continue;
        const auto size = int64_t(wire::Record<Dimension::greatest>(dimension.bytes)[Dimension::size].value);
        if (size < 0)
            return Health::unknown;
        count = saturated(Int128(count) * size);
    }
    return count;
}

int64_t sumOfKnown(int64_t first, int64_t other)
{
    return first < 0 || other < 0 ? std::max(first, other) : saturated(Int128(first) + other);
}

Health countedHealth(int64_t elements, int64_t nans, int64_t infinities)
{
    return {elements, nans, infinities, nans < 0 && infinities < 0 ? Health::unknown : nans > 0 || infinities > 0};
}

Health healthOfValues(const StoredFloats& values, int64_t elementCount)
{
    const uint64_t exponent = values.type.exponentMask;
    const uint64_t fraction = (exponent & -exponent) - 1;
    const auto stored = int64_t(values.size());
    int64_t nans = 0;
    int64_t infinities = 0;
    for (int64_t i = 0; i < std::min(stored, elementCount); ++i) {
        if (const uint64_t bits = values[i]; (bits & exponent) == exponent)
            (bits & fraction ? nans : infinities) += i + 1 == stored ? elementCount - i : 1;
    }
    return countedHealth(elementCount, nans, infinities);
}

/// In these modes a short vector of numbers stands in for the tensor.
Health healthOfSummary(const StoredFloats& summary, int64_t length, uint64_t mode)
{
    const auto at = [&](int64_t index) {
        if (summary.type.width < 4 || index >= std::max(length, int64_t(summary.size())))
            return Health::unknown;
        const uint64_t bits = summary.size() == 0 ? 0 : summary[std::min<size_t>(index, summary.size() - 1)];
        const double number
            = summary.type.width == 8 ? std::bit_cast<double>(bits) : std::bit_cast<float>(uint32_t(bits));
        return number >= 0 && number < 0x1p63 ? int64_t(number) : Health::unknown;
    };
    switch (mode) {
    case CurtHealth: return {.hasNanOrInf = std::min<int64_t>(at(1), 1)};
    case ConciseHealth: return countedHealth(at(1), at(4), sumOfKnown(at(2), at(3)));
    case FullHealth: return countedHealth(at(4), at(7), sumOfKnown(at(5), at(6)));
    default: return {.elementCount = at(3)};
    }
}

} // namespace

void Health::add(const Health& other)
{
    elementCount = sumOfKnown(elementCount, other.elementCount);
    nanCount = sumOfKnown(nanCount, other.nanCount);
    infCount = sumOfKnown(infCount, other.infCount);
    hasNanOrInf = std::max(hasNanOrInf, other.hasNanOrInf);
}

Health TensorInspector::inspect(std::string_view tensor, uint64_t mode)
{
    if (mode != FullTensor && (mode < CurtHealth || mode > Shape))
        return {};
    const wire::Record<Tensor::content> fields(tensor);
    const int64_t elementCount = elementCountOf(fields[Tensor::shape].bytes);
    if (fields[Tensor::dtype].value == 0 || elementCount == Health::unknown)
        return {};
    const auto* type = std::ranges::find(floatTypes, fields[Tensor::dtype].value, &FloatType::dtype);
    if (type == floatTypes.end())
        return {.elementCount = mode == FullTensor ? elementCount : Health::unknown};

    m_listedBits.clear();
    for (const wire::Field& field : wire::Fields(fields[Tensor::content].bytes.empty() ? tensor : std::string_view())) {
        if (field.number != type->listField)
            continue;
        if (field.number == Tensor::floats)
            wire::appendFixed<uint32_t>(field, m_listedBits);
        else if (field.number == Tensor::doubles)
            wire::appendFixed<uint64_t>(field, m_listedBits);
        else
            wire::appendVarints(field, m_listedBits);
    }
    const StoredFloats values = {*type, fields[Tensor::content].bytes, m_listedBits};
    return mode == FullTensor ? healthOfValues(values, elementCount) : healthOfSummary(values, elementCount, mode);
}

} // namespace emberglass::tensorflow
