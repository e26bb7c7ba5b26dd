# Helm values for Zero to JupyterHub. docs/running/deployment.md has the steps.
#
# UNTESTED: these have never been given to Helm or installed on a cluster.
# Replace everything that says example.org. No secret belongs in this file.

hub:
  activeServerLimit: 60
  config:
    JupyterHub:
      # The chart's default takes any password. With this, each user chooses one at first login.
      authenticator_class: firstuseauthenticator.FirstUseAuthenticator
    Authenticator:
      allowed_users: [teacher@example.org, learner@example.org]
      allow_existing_users: false
    FirstUseAuthenticator:
      dbm_path: /srv/jupyterhub/passwords.dbm
    Spawner:
      http_timeout: 180
  extraConfig:
    # The hub would log keys and codes, as part of the address to go to after logging in.
    private-addresses: |
      import logging, re
      is_private = re.compile(r"(key|code)(=|%(25)*3D)").search
      logging.getLogger("tornado.access").addFilter(lambda line: not is_private(line.getMessage()))

proxy:
  https:
    enabled: true
    hosts: [thousand.example.org]
    letsencrypt:
      contactEmail: admin@example.org

singleuser:
  image:
    name: registry.example.org/thousand
    tag: "0.1.0"
  # The standalone app. The chart's default is Jupyter's server, which runs a client's code.
  cmd: [thousand, hub-server]
  uid: 1000
  extraEnv:
    THOUSAND_PUBLIC_URL: https://thousand.example.org/hub/user-redirect/
    THOUSAND_DATABASE_URL:
      valueFrom:
        secretKeyRef:
          name: thousand-database
          key: url
  # Everything that a user keeps is in PostgreSQL.
  storage:
    type: none
  cpu:
    guarantee: 0.1
  memory:
    guarantee: 400M
    limit: 1500M
  networkPolicy:
    # Beside the chart's own rules for the hub, its proxy and DNS, a pod may reach only this port.
    egressAllowRules:
      nonPrivateIPs: false
    egress:
      - ports:
          - port: 5432
            protocol: TCP

cull:
  enabled: true
  timeout: 3600
