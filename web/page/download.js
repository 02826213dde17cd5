/**
 * Fetches a file as bytes, whatever type the server says it has. The size is given because a
 * compressing server's Content-Length is not the file's.
 * @param {string} url
 * @param {number} size in bytes
 * @param {(fraction: number) => void} onProgress
 */
export async function download(url, size, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);

  const bytes = new Uint8Array(size);
  const reader = response.body.getReader();
  let received = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (received + chunk.value.length > size) throw new Error(`${url} is longer than it should be`);
    bytes.set(chunk.value, received);
    received += chunk.value.length;
    onProgress(received / size);
  }
  if (received < size) throw new Error(`${url}: only ${received} of ${size} bytes arrived`);
  return bytes;
}

/**
 * Hands the player a JSON file.
 * @param {string} name
 * @param {string} text
 */
export function saveAs(name, text) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = name;
  link.click();
}
