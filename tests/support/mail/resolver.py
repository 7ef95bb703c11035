"""A DNS server on loopback that knows only what a test tells it."""

import socketserver
import threading

import dns.message
import dns.rcode
import dns.rdatatype
import dns.rrset

BROKEN = object()  # in place of a name's records: the server fails


class Resolver(socketserver.UDPServer):
    """`records` maps "NAME TYPE" to a list of values. Those of TXT are given without quotes."""

    def __init__(self, records):
        super().__init__(("127.0.0.1", 0), None)
        self.records, self.questions = dict(records), []
        self.address = f"127.0.0.1:{self.server_address[1]}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def finish_request(self, request, client):
        data, socket = request
        response = dns.message.make_response(dns.message.from_wire(data))
        [question] = response.question
        name, kind = question.name.to_text(omit_final_dot=True), dns.rdatatype.to_text(question.rdtype)
        self.questions.append(name)
        values = self.records.get(f"{name} {kind}")
        if values is BROKEN:
            response.set_rcode(dns.rcode.SERVFAIL)
        elif values:
            values = map(_in_strings, values) if kind == "TXT" else values
            response.answer.append(dns.rrset.from_text(question.name, 60, "IN", kind, *values))
        elif not any(key.startswith(f"{name} ") for key in self.records):
            response.set_rcode(dns.rcode.NXDOMAIN)
        socket.sendto(response.to_wire(), client)


def _in_strings(text):
    return " ".join(f'"{text[start : start + 255]}"' for start in range(0, len(text), 255))
