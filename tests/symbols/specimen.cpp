// The program whose symbols the tests read. It prints where it was loaded: its code's mapping, then `work`'s address.

#include <cstdint>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>

namespace specimen {

volatile int sink = 0;

template <typename Number>
[[gnu::always_inline]] inline Number square(Number number)
{
    sink = number;
    return number * number;
}

struct Series {
    [[gnu::always_inline]] static int sumOfSquares(int count)
    {
        int sum = 0;
        for (int number = 0; number < count; ++number)
            sum += square(number);
        return sum;
    }
};

[[gnu::noinline]] int work(int count)
{
    sink = Series::sumOfSquares(count);
    return square(count + 1);
}

} // namespace specimen

int main(int count, char**)
{
    const auto address = reinterpret_cast<uintptr_t>(&specimen::work);
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        uintptr_t start = 0;
        uintptr_t limit = 0;
        uintptr_t offset = 0;
        char dash = 0;
        std::string permissions;
        std::istringstream(line) >> std::hex >> start >> dash >> limit >> permissions >> offset;
        if (start <= address && address < limit)
            std::printf("%zx %zx %zx %zx\n", start, limit, offset, address);
    }
    return specimen::work(count) == 0;
}
