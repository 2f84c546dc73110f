#include "sources/input.h"

#include "base/error.h"
#include "base/inputlimits.h"
#include "base/parallel.h"
#include "base/units.h"

#include <QFile>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace emberglass {
namespace {

[[noreturn]] void throwSystemError()
{
    throw Error(Tr::tr("It cannot be read: %1.").arg(qt_error_string(errno)));
}

Bytes readStream(int descriptor, const std::stop_token& stop)
{
    constexpr size_t step = 1 << 16;
    constexpr int patienceMs = 100;
    Bytes bytes;
    for (pollfd waiting = {descriptor, POLLIN, 0};;) {
        throwIfStopped(stop);
        if (poll(&waiting, 1, patienceMs) <= 0)
            continue;
        const size_t used = bytes.size();
        checkBytesInMemory(used);
        if (bytes.capacity() < used + step)
            reallocate(bytes, 2 * (used + step));
        bytes.resize(used + step);
        const ssize_t count = ::read(descriptor, bytes.data() + used, step);
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            throwSystemError();
        bytes.resize(used + std::max<ssize_t>(count, 0));
        if (count == 0)
            return bytes;
    }
}

} // namespace

void reallocate(Bytes& bytes, size_t capacity)
{
    Bytes larger;
    larger.reserve(capacity);
    larger.resize(bytes.size());
    std::ranges::copy(bytes, larger.data());
    bytes.swap(larger);
}

uint64_t mostBytesInMemory()
{
    static const uint64_t most
        = std::min(limits::unpackedBytes, uint64_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE) / 3);
    return most;
}

void checkBytesInMemory(uint64_t size)
{
    if (size > mostBytesInMemory())
        throw FatalError(
            Tr::tr("It is longer than the limit of %1 for what is piped or packed. Open it as a plain file.")
                .arg(formatQuantity(double(mostBytesInMemory()), units::bytes)));
}

Input Input::ofStandardInput(const std::stop_token& stop)
{
    return Input(readStream(STDIN_FILENO, stop));
}

Input Input::open(const QString& path, const std::stop_token& stop)
{
    // Without O_NONBLOCK, opening a pipe that has no writer yet could not be cancelled.
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    struct stat status = {};
    auto file = std::make_shared<QFile>();
    if (descriptor < 0 || !file->open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle)
        || fstat(descriptor, &status) != 0)
        throwSystemError();
    if (S_ISFIFO(status.st_mode))
        return Input(readStream(descriptor, stop));
    if (!S_ISREG(status.st_mode))
        throw Error(Tr::tr("It is a device, not a file."));
    return Input(std::move(file), stop);
}

Input::Input(std::shared_ptr<QFile> file, std::stop_token stop)
    : m_file(std::move(file))
    , m_stop(std::move(stop))
    , m_size(m_file->size())
{
}

Input::Input(Bytes bytes, bool cutShort)
    : m_memory(std::make_shared<const Bytes>(std::move(bytes)))
    , m_size(m_memory->size())
    , m_cutShort(cutShort)
{
}

Input::Input(std::string_view bytes)
    : Input(Bytes(bytes.begin(), bytes.end()))
{
}

std::string_view Input::read(uint64_t offset, uint64_t length, Bytes& scratch) const
{
    offset = std::min(offset, m_size);
    length = std::min(length, m_size - offset);
    if (m_memory)
        return viewOf(*m_memory).substr(offset, length);
    if (length > scratch.capacity()) {
        scratch = Bytes();
        scratch.reserve(length + length / 8); // Room for the next read, if it is slightly longer.
    }
    scratch.resize(length);
    const auto readSlice = [&](size_t done, size_t end, size_t /*worker*/) {
        while (done < end) {
            const ssize_t count = pread(m_file->handle(), scratch.data() + done, end - done, off_t(offset + done));
            if (count < 0 && errno != EINTR)
                throwSystemError();
            if (count == 0)
                throw FatalError(Tr::tr("It became shorter while it was being read."));
            done += std::max<ssize_t>(count, 0);
        }
    };
    // A part of a file is read by one of many workers, but all else waits for the whole of one.
    constexpr size_t sliceSize = 2 << 20;
    if (length == m_size && length > sliceSize)
        parallelSlices(length, sliceSize, m_stop, readSlice);
    else
        readSlice(0, length, 0);
    return viewOf(scratch);
}

} // namespace emberglass
