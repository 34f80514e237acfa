import shutil

from corpusinc.fixtures import Corpora


def test_the_fixture_takes_a_bundled_company_by_name_unless_a_folder_has_it(scaffold, tmp_path):
    corpora = Corpora(tmp_path, parallel=False)
    assert "Oxbarrow" in corpora(50, scaffold="oxbarrow").manifest.name
    shutil.copytree(scaffold, tmp_path / "oxbarrow")
    assert "Oxbarrow" not in corpora(50, scaffold="oxbarrow").manifest.name
