from dataclasses import replace

from tests.export.measures import psnr_scores
from tests.report.records import export_record
from tests.runtime.stand_ins import recolour, scene
from uwedge.calibration.references import References
from uwedge.export.bundle.reporting import compared_frames, model_summaries
from uwedge.export.search.candidate import Candidate, Scores
from uwedge.report.record import ModelSummary
from uwedge.runtime.manifest import Fidelity


def test_the_worst_frames_come_worst_first_with_their_own_outputs():
    frames = [scene(seed=seed) for seed in range(8)]
    references = References(tuple((frame, 255 - frame) for frame in frames), (), 1.0, None)
    psnr = (40, 35, 50, 50, 50, 50, 50, 33)
    _, worst = compared_frames(recolour, references, Scores(psnr, (1, 1, 1, 1, 12, 1, 1, 1)))
    assert [shown.index for shown in worst] == [7, 1, 4]
    samples, worst = compared_frames(recolour, references, Scores(psnr, (1,) * 8))
    assert [shown.index for shown in (*samples, *worst)] == [0, 1, 2, 3, 4, 5, 7, 1, 0]
    assert (worst[0].pytorch == 255 - frames[7]).all()
    assert (worst[0].bundle == recolour(frames[7])).all()


def test_each_model_is_listed_once_with_its_predicted_speed():
    manifest = export_record().manifest
    [best] = manifest.models
    original = replace(best, role="original", parameters=2000, fidelity=Fidelity(98, 96))
    shipped = {
        "quantized": Candidate(None, psnr_scores(34, 46), 502, 0, 0.95, (), 10),
        "original": Candidate(None, psnr_scores(), 2000, 0, 0, (), 100),
    }
    dropped = Candidate(None, psnr_scores(27, 43), 300, 0, 1, (), 5).summary()
    measured = [dropped, shipped["quantized"].summary(), dropped]
    summaries = model_summaries((best, original), shipped, measured)
    assert summaries == (
        ModelSummary(500, 0.95, 10, Fidelity(40, 34), "quantized"),
        ModelSummary(2000, 0, 100, Fidelity(98, 96), "original"),
        ModelSummary(300, 1, 5, Fidelity(35, 27, 0)),
    )
    assert list(map(export_record(summaries=summaries).speed_up, summaries)) == [10, 1, 20]
