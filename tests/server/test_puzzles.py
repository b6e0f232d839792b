import pytest


def test_reading_a_puzzle_sends_only_its_cards(live):
    person = live.person()
    text = person.http.get("/api/puzzles").json()["puzzles"][-1]["text"]
    grid = person.post("/puzzles/read", text=text)
    assert set(grid) == {"text", "rounds"}
    assert grid["rounds"][0][0][:2] == ["9C", "6C"]
    assert person.post("/puzzles/check", text=text, guess=" sur touts") is True
    assert person.post("/puzzles/check", text=text, guess="surtout") is False


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("2C " * 20_000, "50,000 characters"), ("PK\0\ufffd", "UTF-8"), ('{"format": 9}', "Line 1")],
    ids=["long", "binary", "record"],
)
def test_a_bad_puzzle_is_refused(live, text, complaint):
    response = live.person().http.post("/api/puzzles/solve", json={"text": text})
    assert response.status_code == 400
    assert complaint in response.json()["message"]
