"""The system files of healthy boards."""

CPU = "sys/devices/system/cpu/cpu0/"
ZONE = "sys/class/thermal/thermal_zone"
PI_FLAGS = "sys/devices/platform/soc/soc:firmware/get_throttled"
MEMORY = {"proc/meminfo": "MemTotal:  3884000 kB\nMemFree:  90000 kB\nMemAvailable:  3100000 kB"}

PI = {
    **MEMORY,
    "proc/device-tree/model": "Raspberry Pi 5 Model B Rev 1.0\0",
    "proc/cpuinfo": "processor\t: 0\nFeatures\t: fp asimd asimdhp asimddp",
    f"{ZONE}0/type": "cpu-thermal",
    f"{ZONE}0/temp": "48312",
    f"{CPU}cpufreq/scaling_cur_freq": "2400000",
}
JETSON = {
    **MEMORY,
    "proc/device-tree/model": "NVIDIA Jetson Orin Nano Developer Kit\0",
    "proc/device-tree/compatible": "nvidia,p3767-0005\0nvidia,tegra234\0",
    "etc/nv_tegra_release": "# R36 (release), REVISION: 4.3, GCID: 1, BOARD: generic",
    "etc/nvpmodel.conf": "# < POWER_MODEL ID=9 NAME=99W >\n< POWER_MODEL ID=0 NAME=15W >\n"
    "< POWER_MODEL ID=1 NAME=25W >\n< POWER_MODEL ID=2 NAME=MAXN_SUPER >",
    "var/lib/nvpmodel/status": "pmode:0002 fmode:quiet",
    f"{ZONE}0/type": "cpu-thermal",
    f"{ZONE}0/temp": "51000",
    f"{ZONE}1/type": "gpu-thermal",
    f"{ZONE}1/temp": "53500",
    f"{ZONE}2/type": "PMIC-Die",
    f"{ZONE}2/temp": "100000",
    f"{ZONE}3/type": "soc0-thermal",
    f"{ZONE}3/temp": "-256000",
    f"{ZONE}4/type": "soc1-thermal",
}
NUC = {
    **MEMORY,
    "proc/cpuinfo": "model name\t: Intel(R) Core(TM) i5-1240P\nflags\t\t: avx2 avx_vnni\n"
    "vmx flags\t: ept",
    "sys/class/hwmon/hwmon0/name": "nvme",
    "sys/class/hwmon/hwmon0/temp1_input": "81000",
    "sys/class/hwmon/hwmon1/name": "coretemp",
    "sys/class/hwmon/hwmon1/temp1_input": "44000",
    f"{CPU}cpufreq/scaling_driver": "intel_pstate",
    f"{CPU}cpufreq/scaling_governor": "powersave",
    f"{CPU}thermal_throttle/package_throttle_count": "0",
}
