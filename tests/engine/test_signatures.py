"""Notebooks and `mock.create_autospec` read signatures, which evaluates their annotations."""

import inspect

import pytest

import cleaving_hearts as ch


@pytest.mark.parametrize("name", ch.__all__)
def test_every_public_function_has_a_signature_that_can_be_read(name):
    public = getattr(ch, name)
    for member in (public, *vars(public).values()):
        function = inspect.unwrap(member)
        if inspect.isfunction(function):
            assert inspect.signature(function) is not None
