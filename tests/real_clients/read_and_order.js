// Reads, pages and orders with npm's fhirclient, and prints what it saw as JSON.
const smart = require("fhirclient");

async function main(serverUrl, tokens) {
  const client = smart({}, {}).client({ serverUrl, tokenResponse: JSON.parse(tokens) });
  const patient = await client.patient.read();
  const pages = await client.patient.request("Observation?_count=3", { pageLimit: 0 });
  const order = await client.create({
    resourceType: "ServiceRequest",
    status: "active",
    intent: "order",
    subject: { reference: `Patient/${patient.id}` },
    code: { text: "ecg" },
  });
  const revoked = await client.patch(`ServiceRequest/${order.id}`, [
    { op: "replace", path: "/status", value: "revoked" },
  ]);
  return {
    patient: patient.id,
    pages: pages.map(page => page.entry.map(entry => entry.resource.id)),
    statuses: [order.status, revoked.status],
    order: order.id,
  };
}

main(...process.argv.slice(2)).then(seen => console.log(JSON.stringify(seen)));
