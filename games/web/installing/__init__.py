"""What makes the site an app that can be installed: its manifest, icons and service worker."""
