services:
  hanoi:
    build: .
    env_file: .env
    volumes:
      - data:/data
    # Docker cannot be told to stop on exit status 78. It retries, ever more slowly.
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
