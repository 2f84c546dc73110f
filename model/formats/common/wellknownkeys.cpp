#include "formats/common/wellknownkeys.h"

#include "base/tr.h"

#include <re2/re2.h>

namespace emberglass {
namespace {

struct KnownKey {
    QString description;
    AttributeRole role = AttributeRole::None;
    bool isDetail = false;
};

const HashMap<std::string_view, KnownKey>& knownKeys()
{
    static const HashMap<std::string_view, KnownKey> keys = {
        {"trace_id", {Tr::tr("The trace that was running, in hex")}},
        {"span_id", {Tr::tr("The span that was running, in hex")}},
        {"thread", {Tr::tr("The name of the sampled thread"), AttributeRole::Thread}},
        {"thread.name", {Tr::tr("The name of the sampled thread"), AttributeRole::Thread}},
        {"thread.id", {Tr::tr("The id of the sampled thread"), AttributeRole::ThreadId, true}},
        {"cpu.logical_number", {Tr::tr("The processor that the thread was on")}},
        {"process.pid", {Tr::tr("The id of the sampled process")}},
        {"process.executable.name", {Tr::tr("The file name of the process's program"), AttributeRole::Process}},
        {"process.executable.path", {Tr::tr("The path of the process's program"), AttributeRole::None, true}},
        {"container.id", {Tr::tr("The container that the process ran in")}},
        {"service.name", {Tr::tr("The service that the process belongs to")}},
        {"service.version", {Tr::tr("The version of the service")}},
        {"host.name", {Tr::tr("The machine that the process ran on")}},
        {"k8s.namespace.name", {Tr::tr("The Kubernetes namespace")}},
        {"k8s.deployment.name", {Tr::tr("The Kubernetes deployment")}},
        {"k8s.pod.name", {Tr::tr("The Kubernetes pod")}},
        {"k8s.container.name", {Tr::tr("The container's name in its Kubernetes pod")}},
        {"k8s.node.name", {Tr::tr("The Kubernetes node")}},
    };
    return keys;
}

/// Also as Prometheus spells keys, with `_` for `.`. perf_to_profile puts the command line into a comment.
bool isPrivateKey(const std::string& key)
{
    static const RE2 pattern(
        R"((?i)(^|[._ ])(command|cmdline|commandline|argv|environ|environment[._]variables?|)"
        R"(user|username|enduser)($|[._: ])|^env[._]|^process[._](owner|title|working_directory|env)|)"
        R"(^pprof\.profile\.comment)");
    return RE2::PartialMatch(key, pattern);
}

} // namespace

void describeWellKnownKeys(EventType& type)
{
    for (Attribute& attribute : type.attributes) {
        if (attribute.isMeasure)
            continue;
        attribute.isPrivate = isPrivateKey(attribute.key);
        if (const auto known = knownKeys().find(attribute.key); known != knownKeys().end()) {
            attribute.description = known->second.description.toStdString();
            attribute.role = known->second.role;
            attribute.isDetail = known->second.isDetail;
        }
    }
}

} // namespace emberglass
