FROM python:3.14-slim AS build
# pyjpegls, which highdicom requires, has no wheel for Python 3.14 and is compiled from C++.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends g++ \
 && rm -rf /var/lib/apt/lists/*
# "[gpu]" adds TensorFlow with its CUDA libraries.
ARG EXTRAS=""
WORKDIR /source
COPY . .
RUN python -m venv /opt/lungward \
 && /opt/lungward/bin/pip install --no-cache-dir --constraint constraints.txt ".${EXTRAS}"

FROM python:3.14-slim
COPY --from=build /opt/lungward /opt/lungward
RUN useradd --uid 10001 --create-home lungward \
 && install -d -o lungward -g lungward -m 700 /var/lib/lungward /var/lib/lungward-audit
ENV PATH=/opt/lungward/bin:$PATH \
    LUNGWARD_DATA_DIR=/var/lib/lungward \
    LUNGWARD_AUDIT_DIR=/var/lib/lungward-audit
USER 10001
WORKDIR /home/lungward
EXPOSE 11112
ENTRYPOINT ["lungward"]
CMD ["serve"]
