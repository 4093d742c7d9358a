import doctest

from conftest import ROOT

import wordglass


def test_every_example_runs():
    page = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    for failed, attempted in (page, doctest.testmod(wordglass)):
        assert attempted
        assert not failed
