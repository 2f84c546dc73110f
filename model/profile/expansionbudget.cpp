#include "profile/expansionbudget.h"

#include "base/error.h"
#include "base/inputlimits.h"

namespace emberglass {

void ExpansionBudget::countItems(uint64_t count)
{
    if (m_items.fetch_add(count) + count > mostItems()) {
        throw FatalError(Tr::tr("Its references expand to more than the limit of %1 frames or values for each byte.")
                             .arg(limits::itemsPerByte));
    }
}

uint64_t ExpansionBudget::mostItems() const
{
    return limits::freeItems + m_inputBytes * limits::itemsPerByte;
}

void checkStackDepth(size_t depth)
{
    if (depth > limits::stackDepth)
        throw FatalError(Tr::tr("A stack is deeper than the limit of %1 frames.").arg(limits::stackDepth));
}

} // namespace emberglass
