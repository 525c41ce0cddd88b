# Untested: no container engine has run this file.
services:
  wordroom:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "8000:8000" # behind a proxy on this machine, make it "127.0.0.1:8000:8000"
    environment: # each is passed on from your shell, if it is set there
      - WORDROOM_PUBLIC_URL
      - WORDROOM_TRUSTED_PROXY
    volumes:
      - games:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

volumes:
  games:
