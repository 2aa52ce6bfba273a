add_layer(analysis
    SOURCES analyse_command.c analysis.c analysis_json.c analysis_report.c analysis_text.c
        analysis_worker.c analyst.c reasons.c reasons_strategic.c reasons_tactical.c subject.c
        tactics.c territory.c trade.c verdict.c
    USES chess chessfile support
    PRIVATE engine PkgConfig::CJSON Threads::Threads)
