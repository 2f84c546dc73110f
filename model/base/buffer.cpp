#include "base/buffer.h"

#include <new>

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && !defined(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
#include <sys/mman.h>

#include <cstdint>

namespace emberglass {
namespace {

constexpr size_t hugePage = size_t(2) << 20;

size_t inWholePages(size_t bytes)
{
    constexpr size_t page = size_t(64) << 10; // A multiple of every page size in use.
    return (bytes + page - 1) / page * page;
}

} // namespace

void* allocateBulk(size_t bytes)
{
    if (bytes < hugePage)
        return ::operator new(bytes);
    const size_t kept = inWholePages(bytes);
    void* mapped = mmap(nullptr, kept + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        throw std::bad_alloc();
    const size_t lead = -reinterpret_cast<uintptr_t>(mapped) % hugePage;
    char* aligned = static_cast<char*>(mapped) + lead;
    if (lead > 0)
        munmap(mapped, lead);
    munmap(aligned + kept, hugePage - lead);
    madvise(aligned, kept, MADV_HUGEPAGE);
    return aligned;
}

void releaseBulk(void* memory, size_t bytes) noexcept
{
    if (bytes < hugePage)
        ::operator delete(memory);
    else
        munmap(memory, inWholePages(bytes));
}

} // namespace emberglass

#else

namespace emberglass {

void* allocateBulk(size_t bytes)
{
    return ::operator new(bytes);
}

void releaseBulk(void* memory, size_t /*bytes*/) noexcept
{
    ::operator delete(memory);
}

} // namespace emberglass

#endif
