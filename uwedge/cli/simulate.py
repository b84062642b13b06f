"""`uwedge simulate`: images and folders through the water simulator."""

from pathlib import Path

import typer

from uwedge.cli.common import JSON, progress
from uwedge.cli.enhance import OUT, OVERWRITE, SOURCE, report
from uwedge.core.workstation import require_workstation
from uwedge.images import process_images


def simulate(
    source: Path = SOURCE,
    out: Path = OUT,
    water: str = typer.Option("3C", help="Jerlov type: I, IA, IB, II, III, 1C, 3C, 5C, 7C or 9C."),
    depth: float = typer.Option(5.0, help="Metres below the surface."),
    distance: float = typer.Option(2.0, help="Metres to the middle of the scene."),
    lamp: float = typer.Option(0.0, help="The share of the light that comes from a lamp, 0 to 1."),
    snow: float = typer.Option(0.1, help="The amount of marine snow, 0 to 1."),
    seed: int = typer.Option(0, help="Places the lamp and the snow."),
    overwrite: bool = OVERWRITE,
    as_json: bool = JSON,
) -> None:
    """Show images as they would look under water (the Jaffe-McGlamery model)."""
    require_workstation("uwedge simulate", packages=())
    from uwedge.calibration.simulate import MAX_PIXELS, Simulator

    simulator = Simulator(water, depth=depth, distance=distance, lamp=lamp, snow=snow, seed=seed)
    result = process_images(
        source,
        out,
        simulator,
        overwrite=overwrite,
        max_pixels=MAX_PIXELS,
        progress=progress,
        label="Simulating",
    )
    report(result, out, as_json)
