import pytest

from tests.health.boards import CPU, JETSON, NUC, PI, PI_FLAGS, ZONE
from uwedge.health import sensors
from uwedge.health.board import check_board


def faults(root, engine=None):
    return [each for each in check_board(root, engine) if each.level != "ok"]


@pytest.mark.parametrize(
    ("files", "name", "degrees"),
    [(PI, "Raspberry Pi 5", 48.312), (JETSON, "Jetson Linux 36.4.3", 53.5), (NUC, "1240P", 44)],
)
def test_a_healthy_board_is_named_and_has_no_fault(board, files, name, degrees):
    root = board(files)
    assert name in next(check_board(root, None)).text
    assert sensors.temperature(root) == degrees
    assert faults(root) == []


def test_a_system_without_these_files_has_no_fault(tmp_path):
    assert faults(tmp_path) == []
    assert sensors.temperature(tmp_path) is sensors.clock_mhz(tmp_path) is None


VOLTS = "sys/class/hwmon/hwmon2/"


@pytest.mark.parametrize(
    ("files", "change", "text", "fix"),
    [
        (PI, {PI_FLAGS: "50005"}, "under-voltage now", "regulator"),
        (PI, {PI_FLAGS: "50000"}, "under-voltage since boot", "regulator"),
        (PI, {PI_FLAGS: "e0006"}, "heat now", "hull"),
        (PI, {PI_FLAGS: "80000"}, "heat since boot", "hull"),
        (PI, {"bin/vcgencmd": "#!/bin/sh\necho throttled=0x50000"}, "since boot", "regulator"),
        (PI, {"bin/vcgencmd": "#!/bin/sh\nexit 255", PI_FLAGS: "1"}, "voltage now", "regulator"),
        (PI, {VOLTS + "name": "rpi_volt", VOLTS + "in0_lcrit_alarm": "1"}, "voltage", "regulator"),
        (PI, {f"{ZONE}0/temp": "78000"}, "78 C", "hull"),
        (PI, {"proc/cpuinfo": "Features\t: fp asimd"}, "no dot-product", "--size"),
        (PI, {"proc/meminfo": "MemTotal: 900000 kB\nMemAvailable: 100000 kB"}, "102 MB", "Stop"),
        (PI, {f"{CPU}cpufreq/scaling_governor": "powersave"}, "lowest speed", "schedutil"),
        (JETSON, {"var/lib/nvpmodel/status": "pmode:0000"}, "15W", "nvpmodel -m 2"),
        (NUC, {"proc/cpuinfo": "flags\t: sse4_2 avx2"}, "no VNNI,", "--size"),
        (NUC, {f"{CPU}thermal_throttle/package_throttle_count": "12"}, "heat", "hull"),
    ],
)
def test_each_fault_is_found_alone_and_has_a_fix(board, files, change, text, fix):
    [fault] = faults(board({**files, **change}))
    assert text in fault.text and fix in fault.fix
    assert fault.level != "problem"


def test_a_32_bit_python_is_noted(board, monkeypatch):
    monkeypatch.setattr("sys.maxsize", 2**31 - 1)
    assert ["32-bit" in fault.text for fault in faults(board(PI))] == [True]


def test_a_jetson_is_judged_by_its_gpu(board, monkeypatch):
    root = board({**JETSON, "proc/cpuinfo": "Features\t: fp asimd", "dev/nvmap": ""})
    assert faults(root, "tensorrt") == []
    assert [fault.topic for fault in faults(root, "onnxruntime")] == ["Processor", "GPU"]
    monkeypatch.setattr("os.access", lambda *_: False)
    [fault] = faults(root, "tensorrt")
    assert "the GPU" in fault.text and "usermod" in fault.fix
