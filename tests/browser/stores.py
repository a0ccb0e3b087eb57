"""Reach past the app, into localStorage and the journal."""

READ_JOURNAL = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("annustar:journal"));
  const changes = await done(database.transaction("changes").objectStore("changes").getAll());
  database.close();
  return changes;
}"""
_WRITE = "items => Object.entries(items).forEach(each => localStorage.setItem(...each))"


def on_disk(player):
    player.page.goto(player.url + "rules/index.html")
    return player.storage()


def rewrite(player, change):
    """Change the stored records while no page of the app is open. Returns them as changed."""
    items = change(on_disk(player))
    player.page.evaluate(_WRITE, items)
    return items


def put_on_disk(player, items):
    """In place of all that is there."""
    on_disk(player)
    player.page.evaluate("() => localStorage.clear()")
    player.page.evaluate(_WRITE, items)


def fall_back_to(player, earlier):
    """Leave localStorage as a crash would, had it last been written to disk then."""
    player.page.evaluate(READ_JOURNAL)
    put_on_disk(player, earlier)
