import pytest

from cardtui.storage.documents import NEW, DocumentChanged, list_documents, read_document, write_document


def test_a_document_outlives_the_run_and_is_listed_with_its_kind_alone(launch):
    database = launch().database
    assert read_document(database, "daily", "2027-01-02", default={}) == ({}, NEW)
    write_document(database, "daily", "2027-01-02", {"moves": ["hit"]})
    write_document(database, "daily", "2027-01-01", [1, 2])
    write_document(database, "tour", "run", None)
    assert list(list_documents(launch().database, "daily").items()) == [
        ("2027-01-01", ([1, 2], 1)),
        ("2027-01-02", ({"moves": ["hit"]}, 1)),
    ]


def test_a_second_copy_cannot_overwrite_a_change_that_it_has_not_read(launch):
    first, second = launch().database, launch().database
    write_document(first, "tour", "run", "left door", NEW)
    with pytest.raises(DocumentChanged):
        write_document(second, "tour", "run", "right door", NEW)
    assert read_document(second, "tour", "run") == ("left door", 1)
