"""Finds the changes between two OpenAPI descriptions that would break a client of the older one."""


def breaking_changes(old, new):
    (old_offers, old_demands), (new_offers, new_demands) = _read(old), _read(new)
    gone = [f"{' '.join(path)} is gone" for path in old_offers - new_offers]
    # What a new operation or a new optional object requires is no burden on an old client.
    added = [
        f"{' '.join(path)} is now required" for path in new_demands - old_demands if path[:-1] in old_offers
    ]
    return sorted(gone + added)


def _read(description):
    """Everything that a client may rely on, and everything that it must send, each as a path of words."""
    offers, demands = set(), set()

    def resolved(node):
        if "$ref" not in node:
            return node
        _, _, section, name = node["$ref"].split("/")
        return description["components"][section][name]

    def read_schema(schema, path, is_request, enclosing=()):
        offers.add(path)
        if (reference := schema.get("$ref")) and reference in enclosing:
            return
        schema, enclosing = resolved(schema), (*enclosing, reference)
        if "type" in schema:
            offers.add((*path, f"type {schema['type']}"))
        offers.update((*path, f"value {value}") for value in schema.get("enum", []))
        if is_request:
            demands.update((*path, name) for name in schema.get("required", []))
        for name, field in schema.get("properties", {}).items():
            read_schema(field, (*path, name), is_request, enclosing)
        for key in ("items", "additionalProperties"):
            if isinstance(schema.get(key), dict):
                read_schema(schema[key], (*path, key), is_request, enclosing)
        for part in (*schema.get("allOf", []), *schema.get("oneOf", []), *schema.get("anyOf", [])):
            read_schema(part, path, is_request, enclosing)

    def read_body(body, path, is_request):
        offers.add(path)
        for media_type, content in body.get("content", {}).items():
            read_schema(content.get("schema", {}), (*path, media_type), is_request)

    for url, operations in description["paths"].items():
        for method, operation in operations.items():
            path = (f"{method.upper()} {url}",)
            offers.update([path, (*path, f"operationId {operation.get('operationId')}")])
            for parameter in map(resolved, operation.get("parameters", [])):
                name = (*path, f"{parameter['in']} parameter {parameter['name']}")
                read_schema(parameter["schema"], name, True)
                if parameter.get("required"):
                    demands.add(name)
            if body := resolved(operation.get("requestBody", {})):
                read_body(body, (*path, "request"), True)
                if body.get("required"):
                    demands.add((*path, "request"))
            for status, response in operation["responses"].items():
                read_body(resolved(response), (*path, f"response {status}"), False)
    return offers, demands
