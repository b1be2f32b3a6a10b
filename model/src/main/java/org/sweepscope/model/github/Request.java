package org.sweepscope.model.github;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;

/** A call that changes something. It is a value, so that the user can be shown exactly what will be sent. */
public record Request(String route, ObjectNode body, String purpose) {
    static Request to(String route, String purpose) {
        return new Request(route, JsonNodeFactory.instance.objectNode(), purpose);
    }

    public String describe(URI base) {
        return "POST " + base + route + "\n" + body.toPrettyString();
    }
}
