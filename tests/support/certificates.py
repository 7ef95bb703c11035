import ssl

import trustme


def server_tls(folder, name="127.0.0.1"):
    """A server's TLS context, and the file of the new authority that signed its certificate."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(context)
    authority.cert_pem.write_to_path(folder / "authority.pem")
    return context, str(folder / "authority.pem")
