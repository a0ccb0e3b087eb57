"""Reach past the app, into localStorage and the journal."""

READ_JOURNAL = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("annustar:journal"));
  const changes = await done(database.transaction("changes").objectStore("changes").getAll());
  database.close();
  return changes;
}"""
REPLACE_STORAGE = (
    "items => (localStorage.clear(), Object.entries(items).forEach(each => localStorage.setItem(...each)))"
)


def on_disk(player):
    player.page.goto(player.url + "rules/index.html")
    return player.storage()


def fall_back_to(player, earlier):
    """Leave localStorage as a crash would, had it last been written to disk then."""
    player.page.evaluate(READ_JOURNAL)
    on_disk(player)
    player.page.evaluate(REPLACE_STORAGE, earlier)
