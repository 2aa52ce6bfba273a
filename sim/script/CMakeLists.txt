add_layer(script
    SOURCES base64.c condition.c duration.c input_read.c input_write.c key_words.c row_pattern.c
        script.c script_writer.c setup.c state_json.c step.c
    USES backup device json)
