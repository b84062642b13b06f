import pickle

import cv2
import numpy as np
import pytest
from scipy import stats

from tests.methods.ica.scenes import frame_of, seabed
from tests.support.freespace_measures import fit_gabor, gaussianity, layer_inputs, natural_patches
from tests.support.freespace_scenes import simulated
from uwedge import UwedgeError
from uwedge.methods.ica import FreeSpaceDetector, IcaModel, fit_model, fitting, layers
from uwedge.methods.ica.model import BUILT_IN

model = IcaModel.load()


def test_first_layer_bases_are_localised_and_oriented():
    explained, area, angle = np.transpose([fit_gabor(b.reshape(16, 16)) for b in model.bases(0)])
    assert np.median(explained) > 0.9
    assert np.mean(explained > 0.8) > 0.85
    assert np.median(area) < 0.33
    assert np.histogram(angle, 6, (0, 180))[0].min() >= 4


def test_the_gabor_fit_rejects_noise_and_gratings():
    assert fit_gabor(np.random.default_rng(0).normal(size=(16, 16)))[0] < 0.3
    assert fit_gabor(np.cos(np.indices((16, 16)).sum(axis=0)))[1] > 0.9


def test_each_layers_input_is_close_to_gaussian():
    patches = natural_patches(1000)
    assert gaussianity(patches.T)["excess kurtosis"] > 3
    for inputs in layer_inputs(model, patches):
        figures = gaussianity(inputs)
        assert abs(figures["excess kurtosis"]) < 0.2
        assert abs(figures["skew"]) < 0.1
        assert figures["distance"] < 0.03


def test_the_table_is_the_papers_nonlinearity():
    responses = np.random.default_rng(0).laplace(size=(1, 50_000)).astype(np.float32)
    exact = stats.norm.ppf(stats.expon.cdf(np.abs(responses)))
    table = fitting._normal_scores(responses)
    assert np.abs(layers.gaussianise(responses.copy(), table) - exact).mean() < 0.02
    ends = layers.gaussianise(np.array([[0, -1e-30, -1e30]], np.float32), table)
    assert ends.tolist() == [table[0, [0, 0, -1]].tolist()]


def test_patches_are_centred_on_their_cells():
    image = np.random.default_rng(0).random((37, 50), np.float32)
    for part in (image, image[:32]):
        patches = np.concatenate(layers.cell_patches(part))
        order = layers.to_grid(np.arange(len(patches)), part)
        assert order.shape == (-(-len(part) // 8), 7)
        padded = np.pad(part, (4, 12), "symmetric")
        for (row, column), index in np.ndenumerate(order):
            assert np.array_equal(patches[index], padded[8 * row :, 8 * column :][:16, :16].ravel())


@pytest.mark.slow
def test_a_model_fitted_to_a_folder_finds_the_same_water(tmp_path):
    for path in fitting.packaged_photographs()[2:6]:
        (tmp_path / path.name).write_bytes(path.read_bytes())
    (tmp_path / "cut.png").write_bytes(b"\x89PNG")
    cv2.imwrite(str(tmp_path / "icon.png"), np.zeros((8, 8), np.uint8))
    fitted = fit_model(tmp_path, tmp_path / "own.npz", patches=9000)
    assert (fitted.images, len(fitted.damaged)) == (4, 2)
    own = FreeSpaceDetector(fitted.model)
    for frame, _ in simulated(range(5, 9)):
        assert np.mean(own(frame).water == FreeSpaceDetector(model)(frame).water) > 0.95
    with np.load(fitted.model, allow_pickle=False) as arrays:
        assert {arrays[name].dtype.kind for name in arrays} == {"f", "i"}


@pytest.mark.parametrize("image", [np.full((200, 200), 90), np.indices((200, 200))[0] % 8 * 30])
def test_plain_images_are_refused(tmp_path, image):
    cv2.imwrite(str(tmp_path / "plain.png"), image.astype(np.uint8))
    with pytest.raises(UwedgeError, match="too little detail"):
        fit_model(tmp_path, tmp_path / "own.npz", patches=3000)
    assert not (tmp_path / "own.npz").exists()


def test_a_model_is_not_overwritten_unasked(tmp_path):
    model.save(tmp_path / "own.npz")
    with pytest.raises(UwedgeError, match="--overwrite"):
        fit_model(None, tmp_path / "own.npz")
    frame = frame_of(seabed())
    saved, built_in = (FreeSpaceDetector(each)(frame) for each in (tmp_path / "own.npz", None))
    assert np.array_equal(saved.activations, built_in.activations)


def test_fitting_names_a_missing_package(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "find_spec", lambda name: None)
    with pytest.raises(UwedgeError, match=r"needs scikit-learn.*pip install"):
        fit_model(None, tmp_path / "own.npz")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"uwedge_ica_format": np.array(2)}, "format is 2"),
        ({"uwedge_ica_format": None}, "something else"),
        ({"table1": None}, "table1"),
        ({"filters2": np.zeros((3, 3))}, "filters2 is float64 of shape"),
        ({"filters1": np.zeros((64, 256))}, "empty or repeated"),
        ({"filters3": np.full((64, 64), np.nan)}, "not finite"),
        ({"table0": np.array([print] * 256)}, "table0 is object"),
    ],
)
def test_an_altered_model_is_refused(tmp_path, change, message):
    with np.load(BUILT_IN) as arrays:
        kept = {name: each for name, each in {**arrays, **change}.items() if each is not None}
    np.savez(tmp_path / "model.npz", **kept)
    with pytest.raises(UwedgeError, match=message):
        IcaModel.load(tmp_path / "model.npz")


def test_a_damaged_or_foreign_file_is_refused(tmp_path):
    whole = BUILT_IN.read_bytes()
    holed = [whole[:at] + bytes(40) + whole[at + 40 :] for at in range(0, len(whole) - 40, 9001)]
    for content in (b"", pickle.dumps({"filters": 1}), whole[:-100], *holed):
        (tmp_path / "model.npz").write_bytes(content)
        with pytest.raises(UwedgeError, match="cannot be used as an ICA model"):
            IcaModel.load(tmp_path / "model.npz")
    with pytest.raises(UwedgeError, match="does not exist"):
        IcaModel.load(tmp_path / "none.npz")
