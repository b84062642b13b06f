"""Enhance a survey archive of videos and stills with Ray Data, one file per task.

python examples/ray_survey.py BUNDLE archive/ clear/                  # on this machine
python examples/ray_survey.py BUNDLE archive/ clear/ --address auto   # on a running cluster

For one colour on every machine, give the file of `uwedge enhance --save-correction` as BUNDLE.
Every machine needs uwedge, and the three folders at the same paths. Run it again to resume.
"""

import argparse
import os
import site
import sys
import tempfile
from pathlib import Path

from uwedge import Enhancer, FixedCorrection, UwedgeError
from uwedge.runtime.manifest import read_manifest
from uwedge.video import enhance_files
from uwedge.video.planning import plan_files


class Worker:
    """Opens the bundle or the saved correction once, on whichever machine Ray puts it."""

    def __init__(self, bundle, threads, bits):
        opener = Enhancer.fixed if bundle.is_file() else Enhancer
        self.enhancer = opener(bundle, threads=threads)
        self.options = {"threads": threads, "bits": bits}

    def __call__(self, row):
        result = enhance_files(row["source"], row["out"], self.enhancer, **self.options)
        notes = [f"{video.path}: {note}" for video in result.videos for note in video.notes]
        return {
            "written": len(result.written),
            "skipped": len(result.skipped),
            "damage": "\n".join(result.damaged),
            "notes": "\n".join([*result.notes, *notes]),
        }


def keep_ray_local(home):
    """Before importing Ray: keep it on loopback, and from asking which cloud it is in.

    It asks even with its statistics off, unless it finds a cluster file in the home folder.
    """
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.setdefault("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    os.environ.update(
        PYTHONUSERBASE=site.getuserbase(), HOME=str(home), RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0"
    )


def survey(bundle, plan, address, threads, bits):
    """Yield one row of counts and messages for each file of `plan`."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    import ray

    with ray.init(address or "local", include_dashboard=False):
        cores = int(ray.cluster_resources()["CPU"])
        threads = min(threads, cores)
        rows = [{"source": str(source), "out": str(out)} for source, out in plan.items()]
        # Small blocks, so that one long video does not hold up the files behind it.
        files = ray.data.from_items(rows, override_num_blocks=min(len(rows), 64 * cores))
        yield from files.map(
            Worker,
            fn_constructor_args=(bundle, threads, bits),
            num_cpus=threads,
            compute=ray.data.ActorPoolStrategy(size=min(cores // threads, len(rows))),
        ).iter_rows()


def main():
    parser = argparse.ArgumentParser(description="Enhance an archive on several machines.")
    for name in ("bundle", "archive", "out"):
        parser.add_argument(name, type=lambda text: Path(text).absolute())
    parser.add_argument("--address", help="a Ray cluster; by default, this machine alone")
    parser.add_argument("--threads", type=int, default=2, help="cores for each worker")
    parser.add_argument("--bits", type=int, help="the camera's, for 16-bit images that do not say")
    arguments = parser.parse_args()
    try:
        # Both fail here, with one message, rather than on every worker.
        (FixedCorrection.load if arguments.bundle.is_file() else read_manifest)(arguments.bundle)
        plan = plan_files(arguments.archive, arguments.out, overwrite=False)
    except UwedgeError as error:
        sys.exit(f"error: {error}")
    for path in plan.unread:
        print(f"{path} was left out: uwedge reads no {path.suffix} files", file=sys.stderr)
    written = skipped = damaged = 0
    with tempfile.TemporaryDirectory() as home:
        if not arguments.address:
            keep_ray_local(Path(home))
        options = arguments.address, arguments.threads, arguments.bits
        for row in survey(arguments.bundle, plan, *options):
            written, skipped = written + row["written"], skipped + row["skipped"]
            damaged += bool(row["damage"])
            for message in filter(None, (row["notes"], row["damage"])):
                print(message, file=sys.stderr)
    print(f"{written} written, {skipped} already up to date, {damaged} damaged")
    sys.exit(1 if damaged else 0)


if __name__ == "__main__":
    main()
