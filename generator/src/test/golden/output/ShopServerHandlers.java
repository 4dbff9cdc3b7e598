// Generated from shop.yaml. Change the spec, not this file.
package com.example.shop;

import dev.webmcp4j.json.Json;
import dev.webmcp4j.runtime.NoError;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.runtime.ToolContext;
import org.jspecify.annotations.NullMarked;

/**
 * A method for each tool that runs on the server. Its input is valid, and it may block.
 */
@NullMarked
public interface ShopServerHandlers {
    /**
     * Pays for the cart.
     */
    Outcome<Json, NoError> pay(PayInput input, ToolContext context) throws Exception;
}
