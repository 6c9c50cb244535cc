import { Agent, request } from "node:http";

const agent = new Agent({ keepAlive: true });

/** Like `fetch`, as far as the test client needs, at a fraction of its cost: the load shares the server's two cores. */
export function lightSend(origin: string) {
  const { hostname, port } = new URL(origin);
  return (path, { method, headers, body }) =>
    new Promise((done, fail) => {
      const call = request({ hostname, port, path, method, headers, agent }, (response) => {
        let text = "";
        response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
        response.on("end", () =>
          done({ status: response.statusCode, headers: { get: (name) => response.headers[name] }, text: () => text }),
        );
      });
      if (body) call.setHeader("content-length", Buffer.byteLength(body));
      call.on("error", fail).end(body);
    });
}
