// A download that fails unless the host has the file.

export async function fetched(address, options) {
  const reply = await fetch(address, options);
  if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
  return reply;
}
