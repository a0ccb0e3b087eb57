// Wait for what may never answer.

export const patiently = (promise, milliseconds = 3000) => Promise.race([promise, new Promise((done) => setTimeout(done, milliseconds))]);
