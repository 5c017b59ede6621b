"""The book's own words for a choice."""

import pytest

from tests.support.mat import Mat, technique


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("blast Bo with quickness", "blast Bo with haste"),
        ("strike Bo with Dragon Rush", "strike Bo with rush-attack"),
        ("strike Bo with blitz", "blitz Bo"),
        ('use "Trick" Bo with blitz, knockback', 'blitz "Trick" Bo with knockback'),
        ("eat Senzu Bean", "item senzu-bean"),
        ("Cellular Proliferation", "regenerate"),
    ],
)
def test_the_books_words_name_the_same_choice(said, meant):
    bout = Mat({"race": "namekian", "gear": ["senzu-bean"], "techniques": [technique("physical")]}).bout
    assert bout.read(said) == bout.read(meant)


def test_an_energy_attack_is_never_read_as_a_blitz():
    assert "unknown modifier 'blitz'" in Mat().refusal("blast Bo with blitz")


def test_a_form_can_be_called_by_its_name_alone():
    bout = Mat({"race": "saiyan", "forms": ["super-saiyan", "super-saiyan-2"]}).bout
    assert str(bout.read("Super Saiyan")) == "transform super-saiyan"
