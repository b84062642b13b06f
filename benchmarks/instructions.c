/* A plugin for qemu 7: prints the guest instructions run so far, each time the guest calls getppid. */
#include <inttypes.h>
#include <stddef.h>
#include <stdio.h>

enum { GETPPID_AARCH64 = 173, INLINE_ADD_U64 = 0 };

size_t qemu_plugin_tb_n_insns(const void *block);
void qemu_plugin_register_vcpu_tb_exec_inline(void *block, int op, void *to, uint64_t amount);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, void *));
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, void (*)(uint64_t, unsigned, int64_t));

int qemu_plugin_version = 1;
static uint64_t count;

static void translated(uint64_t id, void *block) {
    size_t length = qemu_plugin_tb_n_insns(block);
    qemu_plugin_register_vcpu_tb_exec_inline(block, INLINE_ADD_U64, &count, length);
}

static void called(uint64_t id, unsigned cpu, int64_t number) {
    if (number == GETPPID_AARCH64) fprintf(stderr, "instructions %" PRIu64 "\n", count);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    qemu_plugin_register_vcpu_syscall_cb(id, called);
    return 0;
}
