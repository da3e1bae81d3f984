// Medplum's FHIR R4 router and validator over an in-memory store: node fhir_server.cjs PORT
const { createServer } = require("node:http");
const { json } = require("node:stream/consumers");
const core = require("@medplum/core");
const { readJson } = require("@medplum/definitions");
const { FhirRouter, MemoryRepository, makeSimpleRequest } = require("@medplum/fhir-router");

for (const part of ["types", "resources"]) {
  core.indexStructureDefinitionBundle(readJson(`fhir/r4/profiles-${part}.json`));
}
core.indexSearchParameterBundle(readJson("fhir/r4/search-parameters.json"));
const router = new FhirRouter();
const store = new MemoryRepository();

createServer(async (request, response) => {
  try {
    const body = request.method === "POST" ? await json(request) : undefined;
    if (body) core.validateResource(body);
    const fhirRequest = makeSimpleRequest(request.method, request.url, body);
    fhirRequest.config = { transactions: true };
    const [outcome, resource] = await router.handleRequest(fhirRequest, store);
    response.writeHead(core.getStatus(outcome)).end(JSON.stringify(resource ?? outcome));
  } catch (error) {
    console.error(error);
    response.writeHead(400).end();
  }
}).listen(process.argv[2], "127.0.0.1");
