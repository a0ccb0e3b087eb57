"""What a full disk, a crash or a browser's tidying can do to the files kept for offline use."""

_DAMAGE = """async ([ending, how]) => {
  let count = 0;
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of (await cache.keys()).filter(({ url }) => url.endsWith(ending))) {
      const reply = await cache.match(request);
      const bytes = new Uint8Array(await reply.arrayBuffer());
      const middle = bytes.length >> 1;
      const damaged = {
        cut: () => bytes.slice(0, middle),
        header: () => bytes.fill(7, 20, 60),
        middle: () => bytes.fill(bytes[middle] ^ 1, middle, middle + 1),
      };
      await (how === "missing" ? cache.delete(request) : cache.put(request, new Response(damaged[how](), reply)));
      count++;
    }
  }
  return count;
}"""


def damage_cache(player, ending, how):
    """`how` is "missing", "cut", or where it is overwritten: "header" or "middle"."""
    assert player.page.evaluate(_DAMAGE, [ending, how])
