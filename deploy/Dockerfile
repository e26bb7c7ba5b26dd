# The image of a user's server, for deploy/values.yaml. From the project's folder:
#
#     docker build -f deploy/Dockerfile -t registry.example.org/thousand:0.1.0 .
#
# UNTESTED: this image has never been built. See docs/running/deployment.md for what has been run.
FROM python:3.11-slim-bookworm

# Give the version that the chart's hub runs, if it is not the one in constraints.txt.
ARG JUPYTERHUB_VERSION=""

COPY . /tmp/thousand
RUN pip install --no-cache-dir -c /tmp/thousand/constraints.txt "/tmp/thousand[hub]" \
    && if [ -n "$JUPYTERHUB_VERSION" ]; then \
         pip install --no-cache-dir "jupyterhub==$JUPYTERHUB_VERSION"; \
       fi \
    && rm -r /tmp/thousand \
    && useradd --create-home --uid 1000 thousand

USER 1000
WORKDIR /home/thousand
# The solver is compiled now, for any processor, so that no pod has to do it again.
ENV HOME=/home/thousand NUMBA_CPU_NAME=generic
RUN python -P -m thousand.solver.warmup

EXPOSE 8888
CMD ["thousand", "hub-server"]
