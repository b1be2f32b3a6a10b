package org.sweepscope.model.core.io;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;

/**
 * Jackson's mappers, one per syntax. They are shared, so never configure one: for other features, derive a {@code
 * reader()} or a {@code writer()}. Each is slow to start, and starts only when it is first asked for.
 */
public final class Json {
    private Json() {}

    /** Writes times as ISO 8601 text. */
    public static ObjectMapper mapper() {
        return ForJson.MAPPER;
    }

    /** For Sweepscope's own files. Upstream's need the positions and types of {@code model.yaml}. */
    public static ObjectMapper yaml() {
        return ForYaml.MAPPER;
    }

    private static final class ForJson {
        static final ObjectMapper MAPPER = JsonMapper.builder()
                .addModule(new JavaTimeModule())
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .build();
    }

    private static final class ForYaml {
        static final ObjectMapper MAPPER = new YAMLMapper();
    }
}
